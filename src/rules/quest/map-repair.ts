import { pagesOf } from "../pages.ts";
import { refuse } from "../refusal.ts";
import { withFight } from "./known-fights.ts";
import { currentAttempt, editSection, exitTo, sectionAt } from "./map.ts";
import { QUEST_LIMITS } from "./rule-set.ts";
import type { Exit, QuestTurn, Section } from "./state.ts";

export function removeExit(turn: QuestTurn, { from, to }: { from: number; to: number }): string {
  const section = editSection(turn, from);
  section.exits = section.exits.filter((exit) => exit.to !== to);
  turn.say(`The exit from ${from} to ${to} is rubbed out.`);
  return "Remove exit";
}

export function removeEvent(turn: QuestTurn, { section, text }: { section: number; text: string }): string {
  const page = editSection(turn, section);
  page.events = page.events.filter((event) => event.text !== text);
  if (!page.events.some(({ kind }) => kind === "fight")) page.fights = [];
  turn.say(`Rubbed out at section ${section}: ${text}.`);
  return "Remove mark";
}

function mergeExit(section: Section, { to, label, taken }: Exit): void {
  if (to === section.number) return;
  const exit = exitTo(section, to);
  exit.label ||= label;
  exit.taken ||= taken;
}

/** Points every exit, path and bookmark that names `from` at `to`, or at nothing. */
function redirect(turn: QuestTurn, from: number, to: number | null): void {
  const { state, pages } = turn;
  const known = pages.current;
  for (const { number, exits } of pagesOf(known, "section")) {
    const exit = exits.find((each) => each.to === from);
    if (!exit) continue;
    const section = editSection(turn, number);
    section.exits = section.exits.filter((each) => each.to !== from);
    if (to !== null) mergeExit(section, { ...exit, to });
  }
  for (const page of [...pagesOf(known, "attempt"), ...pagesOf(known, "bookmark")]) {
    if (!page.path.includes(from)) continue;
    const edited = pages.edit(page);
    edited.path = page.path
      .flatMap((number) => (number === from ? (to ?? []) : number))
      .filter((number, step, path) => number !== path[step - 1]);
    if (edited.kind === "bookmark") edited.progress.section = edited.path.at(-1) ?? null;
  }
  if (state.section === from) state.section = currentAttempt(turn).path.at(-1) ?? null;
  pages.remove({ kind: "section", number: from });
}

/** For a mistyped number. If the right section is on the map too, the two become one. */
export function renumberSection(turn: QuestTurn, { from, to }: { from: number; to: number }): string {
  if (from === to) refuse("no-change", `This is section ${to} already.`);
  const wrong = sectionAt(turn.pages.current, from);
  const right = editSection(turn, to);
  right.note = [right.note, wrong.note].filter(Boolean).join("\n");
  right.seenIn = [...new Set([...right.seenIn, ...wrong.seenIn])].sort((a, b) => a - b);
  right.events = [...right.events, ...wrong.events].slice(-QUEST_LIMITS.events);
  for (const fight of wrong.fights) right.fights = withFight(right.fights, fight);
  for (const exit of wrong.exits) mergeExit(right, exit);
  redirect(turn, from, to);
  turn.say(`Section ${from} is corrected to ${to}.`);
  return `Renumber ${from}`;
}

export function forgetSection(turn: QuestTurn, { section }: { section: number }): string {
  redirect(turn, section, null);
  turn.say(`Section ${section} is rubbed off the map.`);
  return `Remove ${section}`;
}
