import { sectionsOfPlace } from "../../../rules/quest/map/marks.ts";
import type { Stride } from "../../../rules/quest/map/ways.ts";
import { waysFrom, wayTo } from "../../../rules/quest/map/ways.ts";
import type { QuestSession } from "../session.ts";
/** To this section, or to any other of its place. */
export const wayFromHere = ({ state, pages }: QuestSession, goal: number): Stride[] | undefined =>
  state.section === null
    ? undefined
    : wayTo(
        waysFrom(pages, state.section),
        sectionsOfPlace(pages, goal).map(({ number }) => number),
      );
