import { type QuestMove } from "../../../rules/quest/moves.ts";
import { type QuestPage, type QuestState } from "../../../rules/quest/state.ts";
import { type Session } from "../../../state/session.ts";
import { showTab } from "../../sheet/frame/tabs.ts";

export type QuestSession = Session<QuestState, QuestPage, QuestMove>;

/** Plays a move and, if it happens, turns to the tab where play goes on. */
export async function playThenShow(session: QuestSession, move: QuestMove, tab: string): Promise<void> {
  if (await session.play(move)) showTab(session, tab);
}

export interface QuestProps {
  session: QuestSession;
}
