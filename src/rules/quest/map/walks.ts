import { type Pages, pagesOf } from "../../pages.ts";
import { bookmarkName } from "../attempts.ts";
import {
  type Attempt,
  type Bookmark,
  type QuestContext,
  type QuestPage,
  type SectionEvent,
} from "../state.ts";
import { editSection, exitTo, sectionAt } from "./map.ts";

/* The ways that were walked, and what follows on the map when one is corrected. */

/** Every way that has left its trace on the map, in any attempt. */
const walksIn = (pages: Pages<QuestPage>): number[][] =>
  pagesOf(pages, "attempt").flatMap(({ path, rewound = [] }) => [path, ...rewound]);

/** Puts `to` in place of the steps that were slips or, for null, closes the gap. */
export type Rewalk = (section: number, step: number) => number | null;

/** The corrected way, and for each old step its place in that. A step that is gone falls to the one before it. */
function rewalked(path: readonly number[], rewalk: Rewalk): { path: number[]; places: number[] } {
  const next: number[] = [];
  const places = path.map((section, step) => {
    const to = rewalk(section, step);
    if (to !== null && to !== next.at(-1)) next.push(to);
    return Math.max(0, next.length - 1);
  });
  return { path: next, places };
}

const turnsOf = (path: readonly number[]): [number, number][] =>
  path.slice(1).map((to, step) => [path[step] as number, to]);

/** Corrects one way, and marks as taken the exits that it now goes by. */
export function correctWalk(context: QuestContext, path: number[], rewalk: Rewalk): number[] {
  const next = rewalked(path, rewalk).path;
  const known = new Set(turnsOf(path).map(String));
  for (const [from, to] of turnsOf(next)) {
    if (!known.has(`${from},${to}`)) exitTo(editSection(context, from), to).taken = true;
  }
  return next;
}

/** Corrects an attempt's path, keeping its marks with their visits and the player at its end. */
export function correctPath(context: QuestContext, page: Attempt, rewalk: Rewalk): void {
  const { path, places } = rewalked(page.path, rewalk);
  const pages = context.pages.current;
  const hasMoved = ({ attempt, step }: SectionEvent): boolean =>
    attempt === page.number && step !== undefined && (places[step] ?? step) !== step;
  for (const number of new Set(path)) {
    if (!sectionAt(pages, number).events.some(hasMoved)) continue;
    for (const event of editSection(context, number).events.filter(hasMoved))
      event.step = places[event.step as number];
  }
  context.pages.edit(page).path = correctWalk(context, page.path, rewalk);
  if (page.number === context.state.attempt) context.state.section = path.at(-1) ?? null;
}

export function correctBookmark(context: QuestContext, page: Bookmark, rewalk: Rewalk): void {
  const { path } = rewalked(page.path, rewalk);
  const section = path.at(-1) ?? null;
  if (section !== page.progress.section) {
    context.say(
      `The bookmark ${bookmarkName(page)} now returns to ${section === null ? "the start" : `section ${section}`}.`,
    );
  }
  const bookmark = context.pages.edit(page);
  bookmark.path = path;
  bookmark.progress.section = section;
}

/** Takes back an exit that nothing walks any more. One that the player noted is merely untried again. */
export function untread(context: QuestContext, from: number | undefined, to: number | undefined): void {
  const isWalked = (path: number[]): boolean => turnsOf(path).some(([a, b]) => a === from && b === to);
  if (from === undefined || walksIn(context.pages.current).some(isWalked)) return;
  const section = editSection(context, from);
  section.exits = section.exits.flatMap((exit) =>
    exit.to !== to ? exit : exit.noted ? { ...exit, taken: false } : [],
  );
}
