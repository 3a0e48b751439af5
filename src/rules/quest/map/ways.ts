import type { Pages } from "../../pages.ts";
import { pagesOf } from "../../pages.ts";
import { QUEST_LIMITS } from "../rule-set.ts";
import type { Exit, QuestPage } from "../state.ts";
import { sectionAt } from "./map.ts";
/** One turn of a way: an exit, and the section that it leads from. */
export interface Stride extends Exit {
  from: number;
}

/** The last stride of the shortest known way to each section that can be reached, nearest first. */
export function waysFrom(pages: Pages<QuestPage>, start: number): Map<number, Stride | undefined> {
  const last = new Map<number, Stride | undefined>([[start, undefined]]);
  for (const from of last.keys())
    for (const exit of sectionAt(pages, from).exits)
      if (!last.has(exit.to)) last.set(exit.to, { ...exit, from });
  return last;
}

/** To whichever of these sections is nearest. Nothing if no way to any is known. */
export function wayTo(ways: ReturnType<typeof waysFrom>, goals: readonly number[]): Stride[] | undefined {
  const goal =
    goals.length === 1
      ? goals.find((each) => ways.has(each))
      : [...ways.keys()].find((each) => goals.includes(each));
  if (goal === undefined) return undefined;
  const way: Stride[] = [];
  for (let stride = ways.get(goal); stride; stride = ways.get(stride.from)) way.push(stride);
  return way.reverse();
}

export const describeWay = (way: readonly Stride[]): string =>
  [way[0]?.from, ...way.map(({ to, bearing }) => `${to}${bearing ? ` ${bearing.direction}` : ""}`)].join(
    " → ",
  );

/** Those that can be reached from here come first, nearest first, each with the way to where it is. */
export function untriedExits(
  pages: Pages<QuestPage>,
  here: number | null,
): { exit: Stride; way?: Stride[] }[] {
  const ways = here === null ? new Map() : waysFrom(pages, here);
  return pagesOf(pages, "section")
    .flatMap(({ number: from, exits }) =>
      exits
        .filter(({ taken }) => !taken)
        .map((exit) => ({ exit: { ...exit, from }, way: wayTo(ways, [from]) })),
    )
    .sort(
      (a, b) => (a.way?.length ?? QUEST_LIMITS.section.max) - (b.way?.length ?? QUEST_LIMITS.section.max),
    );
}
