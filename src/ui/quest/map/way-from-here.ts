import { type Stride, waysFrom, wayTo } from "../../../rules/quest/map/ways.ts";
import { type QuestSession } from "../session.ts";

export const wayFromHere = ({ state, pages }: QuestSession, goal: number): Stride[] | undefined =>
  state.section === null ? undefined : wayTo(pages, waysFrom(pages, state.section), goal);
