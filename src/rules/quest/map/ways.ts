import { type Position } from "../../move.ts";
import { type Pages, pagesOf } from "../../pages.ts";
import { QUEST_LIMITS } from "../rule-set.ts";
import { type Exit, type QuestPage, type QuestState } from "../state.ts";
import { exitsOfPlace, sectionsOfPlace } from "./map.ts";

/** One turn of a way: an exit, and the section that it leads from. */
export interface Stride extends Exit {
  from: number;
  /** It retraces an exit, which the book may not allow. */
  back?: true;
}

/** The last stride to each section that can be reached, nearest first. Those that take going back come after the rest. */
export function waysFrom(pages: Pages<QuestPage>, start: number): Map<number, Stride | undefined> {
  const backs = new Map<number, Stride[]>();
  for (const { number: to, exits } of pagesOf(pages, "section")) {
    for (const { to: from } of exits.filter(({ taken }) => taken))
      backs.set(from, [...(backs.get(from) ?? []), { from, to, label: "", taken: true, back: true }]);
  }
  const last = new Map<number, Stride | undefined>([[start, undefined]]);
  for (const mayGoBack of [false, true]) {
    for (const from of last.keys()) {
      for (const stride of [...exitsOfPlace(pages, from), ...((mayGoBack && backs.get(from)) || [])])
        if (!last.has(stride.to)) last.set(stride.to, { ...stride, from });
    }
  }
  return last;
}

/** To whichever section of this one's place is nearest. Nothing if no way there is known. */
export function wayTo(
  pages: Pages<QuestPage>,
  ways: ReturnType<typeof waysFrom>,
  section: number,
): Stride[] | undefined {
  const goals = sectionsOfPlace(pages, section).map(({ number }) => number);
  const goal = [...ways.keys()].find((each) => goals.includes(each));
  if (goal === undefined) return undefined;
  const way: Stride[] = [];
  for (let stride = ways.get(goal); stride; stride = ways.get(stride.from)) way.push(stride);
  return way.reverse();
}

export function describeWay(way: readonly Stride[] | undefined): string {
  if (!way?.[0]) return way ? "Here" : "No known way from here";
  const turns = [
    way[0].from,
    ...way.map(({ to, direction, back }) => [back && "back to", to, direction].filter(Boolean).join(" ")),
  ].join(" → ");
  return `${way.some(({ back }) => back) ? "No known way, unless you can go back" : "The shortest known way"}: ${turns}`;
}

/** Nearest first, each with the way to where it is. */
export function untriedExits(
  pages: Pages<QuestPage>,
  here: number | null,
): { exit: Stride; way?: Stride[] }[] {
  const ways = here === null ? new Map() : waysFrom(pages, here);
  const farness = (way: Stride[] | undefined): number =>
    way
      ? way.length + Number(way.some(({ back }) => back)) * QUEST_LIMITS.section.max
      : Number.MAX_SAFE_INTEGER;
  return pagesOf(pages, "section")
    .flatMap(({ number }) =>
      exitsOfPlace(pages, number).filter(({ taken, from }) => !taken && from === number),
    )
    .map((exit) => ({ exit, way: wayTo(pages, ways, exit.from) }))
    .sort((a, b) => farness(a.way) - farness(b.way));
}

export const wayFromHere = (
  { state, pages }: Position<QuestState, QuestPage>,
  goal: number,
): Stride[] | undefined =>
  state.section === null ? undefined : wayTo(pages, waysFrom(pages, state.section), goal);
