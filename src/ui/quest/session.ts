import type { QuestMove } from "../../rules/quest/moves.ts";
import type { QuestPage, QuestSheet } from "../../rules/quest/sheet.ts";
import type { Session } from "../../state/session.ts";

export type QuestSession = Session<QuestSheet, QuestPage, QuestMove>;

export interface QuestProps {
  session: QuestSession;
}
