import { copyOf, isSame } from "../../edits.ts";
import { type Pages, pageOf, pagesOf } from "../../pages.ts";
import { refuse, requireRoom } from "../../refusal.ts";
import { listed } from "../../words.ts";
import { enemyNames } from "../fight/fight.ts";
import { isSameFight, withFight } from "../fight/known-fights.ts";
import { QUEST_LIMITS } from "../rule-set.ts";
import {
  type Exit,
  type FightSetup,
  type QuestPage,
  type QuestState,
  type QuestTurn,
  type Section,
  type SectionEvent,
} from "../state.ts";
import { currentAttempt, editSection, exitTo, sectionAt } from "./map.ts";
import { correctBookmark, correctPath, correctWalk, type Rewalk, untread } from "./walks.ts";

export function removeExit(turn: QuestTurn, { from, to }: { from: number; to: number }): string {
  const section = editSection(turn, from);
  if (!section.exits.some((exit) => exit.to === to)) refuse("missing", "That exit is gone already.");
  section.exits = section.exits.filter((exit) => exit.to !== to);
  turn.say(`The exit from ${from} to ${to} is rubbed out.`);
  return "Remove exit";
}

export function removeEvent(turn: QuestTurn, { section, text }: { section: number; text: string }): string {
  const page = editSection(turn, section);
  if (!page.events.some((event) => event.text === text)) refuse("missing", "That mark is gone already.");
  page.events = page.events.filter((event) => event.text !== text);
  turn.say(`Rubbed out at section ${section}: ${text}.`);
  return "Remove mark";
}

export function forgetFight(turn: QuestTurn, { section, place }: { section: number; place: number }): string {
  const [fight] = editSection(turn, section).fights.splice(place, 1);
  if (!fight) return refuse("missing", "That enemy is forgotten already.");
  turn.say(`Section ${section} no longer offers the fight with ${enemyNames(fight)}.`);
  return "Forget enemy";
}

function mergeExit(section: Section, { to, label, taken, noted, direction, order }: Exit): void {
  if (to === section.number) return;
  const exit = exitTo(section, to);
  exit.label ||= label;
  exit.taken ||= taken;
  exit.noted ??= noted;
  exit.direction ??= direction;
  exit.order ??= order;
}

/** Adds what was written at the wrong number to the right one. */
function merge(
  right: Section,
  { note = "", seenIn = [], events = [], fights = [], exits = [], place }: Partial<Section>,
): void {
  right.place ??= place;
  right.note = [right.note, note].filter(Boolean).join("\n");
  requireRoom(right.note.length, QUEST_LIMITS.sectionNote, "A section’s note", "characters");
  right.seenIn = [...new Set([...right.seenIn, ...seenIn])].sort((a, b) => a - b);
  right.events = [...right.events, ...events].slice(-QUEST_LIMITS.events);
  for (const fight of fights) right.fights = withFight(right.fights, fight);
  for (const exit of exits) mergeExit(right, exit);
}

/** Points every exit, path and bookmark that names `from` at `to`, or joins them up without it. */
function redirect(turn: QuestTurn, from: number, to: number | null): void {
  const { pages } = turn;
  const known = pages.current;
  const rewalk: Rewalk = (section) => (section === from ? to : section);
  for (const { number, exits } of pagesOf(known, "section")) {
    const exit = exits.find((each) => each.to === from);
    if (!exit) continue;
    const section = editSection(turn, number);
    section.exits = section.exits.filter((each) => each.to !== from);
    if (to !== null) mergeExit(section, { ...exit, to });
  }
  for (const attempt of pagesOf(known, "attempt")) {
    if (attempt.path.includes(from)) correctPath(turn, attempt, rewalk);
    if (attempt.rewound?.flat().includes(from)) {
      pages.edit(attempt).rewound = attempt.rewound.map((path) => correctWalk(turn, path, rewalk));
    }
  }
  for (const bookmark of pagesOf(known, "bookmark"))
    if (bookmark.path.includes(from)) correctBookmark(turn, bookmark, rewalk);
  pages.remove({ kind: "section", number: from });
}

/** For a number that was wrong every time. If the right section is on the map too, the two become one. */
export function renumberSection(turn: QuestTurn, { from, to }: { from: number; to: number }): string {
  if (from === to) refuse("no-change", `This is section ${to} already.`);
  const known = turn.pages.current;
  turn.say(
    `All of section ${from} is ${pageOf(known, "section", to) ? "merged into" : "now"} section ${to}.`,
  );
  merge(editSection(turn, to), sectionAt(known, from));
  redirect(turn, from, to);
  return `Renumber ${from}`;
}

export function forgetSection(turn: QuestTurn, { section }: { section: number }): string {
  turn.say(`Section ${section} is rubbed off the map.`);
  redirect(turn, section, null);
  return `Remove ${section}`;
}

/** Takes from a section what one visit left there. If nobody else has been, that is everything. */
function takeTraces(turn: QuestTurn, from: number, step: number): Partial<Section> {
  const { number: attempt, path, rewound = [] } = currentAttempt(turn);
  const visitsIn = (walks: number[][]): number => walks.flat().filter((section) => section === from).length;
  const section = editSection(turn, from);
  const isOnly = visitsIn([path, ...rewound]) === 1;
  if (isOnly && section.seenIn.every((each) => each === attempt)) {
    turn.pages.remove(section);
    return section;
  }
  const events = section.events.filter(
    (event) => event.attempt === attempt && (isOnly || event.step === step),
  );
  section.events = section.events.filter((event) => !events.includes(event));
  if (isOnly) section.seenIn = section.seenIn.filter((each) => each !== attempt);
  const isUnderWay = step === path.length - 1 ? turn.state.fight : null;
  const isNamedIn = (marks: SectionEvent[], fight: FightSetup): boolean =>
    marks.some(({ text }) => text.endsWith(` ${enemyNames(fight)}`));
  const fights = section.fights.filter(
    (fight) => isNamedIn(events, fight) || (isUnderWay && isSameFight(isUnderWay, fight)),
  );
  section.fights = section.fights.filter(
    (fight) => !fights.includes(fight) || isNamedIn(section.events, fight),
  );
  return { seenIn: [attempt], events, fights };
}

/** For one mistyped turn of this attempt, which should have been `to` or, for null, not made at all. */
export function correctVisit(
  turn: QuestTurn,
  { step, from, to }: { step: number; from: number; to: number | null },
): string {
  const attempt = copyOf(currentAttempt(turn));
  const { path } = attempt;
  if (path[step] !== from) refuse("missing", `That visit to section ${from} is no longer on your way.`);
  if (from === to) refuse("no-change", `This is section ${to} already.`);
  const traces = takeTraces(turn, from, step);
  const carried = listed([traces.note ? "note" : [], traces.events?.length ? "marks" : []].flat());
  const stays = pageOf(turn.pages.current, "section", from)
    ? ` Section ${from} keeps its note, its exits and its other visits.`
    : "";
  turn.say(
    `One visit to ${from}${carried && `, with its ${carried},`} is ${to === null ? "rubbed out" : `moved to ${to}`}.${stays}`,
  );
  if (to !== null) merge(editSection(turn, to), traces);

  const wayIn = (end: number | null = from): Exit | undefined =>
    step > 0 ? editSection(turn, path[step - 1] as number).exits.find((exit) => exit.to === end) : undefined;
  const rewalk: Rewalk = (section, each) => (each === step ? to : section);
  correctPath(turn, attempt, rewalk);
  for (const bookmark of pagesOf(turn.pages.current, "bookmark")) {
    const cameThisWay =
      bookmark.attempt === attempt.number &&
      isSame(bookmark.path.slice(0, step + 1), path.slice(0, step + 1));
    if (cameThisWay) correctBookmark(turn, bookmark, rewalk);
  }
  // The way that the player went was right, though its number was not.
  const { direction, order } = wayIn() ?? {};
  untread(turn, path[step - 1], from);
  const right = wayIn(to);
  if (right && !wayIn()) Object.assign(right, { direction, order, ...copyOf(right) });
  if (stays) untread(turn, from, path[step + 1]);
  return `Visit to ${from}`;
}

/** The places in this attempt's path at which it came to a section, latest first, each with where it came from. */
export function visitsTo(
  state: QuestState,
  pages: Pages<QuestPage>,
  number: number,
): { step: number; after?: number }[] {
  const path = pageOf(pages, "attempt", state.attempt)?.path ?? [];
  return path
    .flatMap((section, step) => (section === number ? { step, after: path[step - 1] } : []))
    .reverse();
}
