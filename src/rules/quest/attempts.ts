import { rollNotation } from "../dice/evaluate.ts";
import { clamp } from "../limits.ts";
import type { Position } from "../move.ts";
import { copyOf, type Pages, pageKey, pageOf, pagesOf } from "../pages.ts";
import { refuse, refuseIf, type Table } from "../table.ts";
import { listed } from "../words.ts";
import { arriveAt, blankSection, currentAttempt } from "./map.ts";
import { QUEST_LIMITS, type RuleSet, type ScoreRule } from "./rule-set.ts";
import {
  type Bookmark,
  endingOf,
  isFighting,
  LIFE,
  type Progress,
  type QuestPage,
  type QuestSheet,
  type QuestTurn,
  scoreRange,
  whyOver,
} from "./sheet.ts";

export const rollInitial = (table: Table, rule: ScoreRule, index: number): number =>
  clamp(rollNotation(table, rule.start, rule.name), {
    min: index === LIFE ? 1 : 0,
    max: scoreRange(rule, index).max,
  });

export function rollProgress(table: Table, rules: RuleSet): Progress {
  const scores = rules.scores.map((rule, index) => {
    const initial = rollInitial(table, rule, index);
    return { initial, current: initial };
  });
  return {
    scores: scores as Progress["scores"],
    meals: rules.meals.count,
    items: [],
    secrets: [],
    section: null,
  };
}

export const describeScores = (rules: RuleSet, values: readonly number[]): string =>
  listed(rules.scores.map(({ name }, index) => `${name} ${values[index]}`));

export function newQuest(rules: RuleSet, progress: Progress): Position<QuestSheet, QuestPage> {
  const state: QuestSheet = copyOf({ rules, attempt: 1, ...progress, fight: null, declared: null });
  const path = progress.section === null ? [] : [progress.section];
  const rolled = progress.scores.map(({ initial }) => initial);
  const pages: QuestPage[] = [
    { kind: "attempt", number: 1, rolled, path, secrets: state.secrets, ending: endingOf(state) },
    ...path.map((number) => ({ ...blankSection(number), seenIn: [1] })),
  ];
  return { state, pages: Object.fromEntries(pages.map((page) => [pageKey(page), page])) };
}

function beginAttempt(turn: QuestTurn, progress: Progress): void {
  currentAttempt(turn).ending ??= "abandoned";
  Object.assign(turn.sheet, progress, { attempt: turn.sheet.attempt + 1, fight: null, declared: null });
}

export function newAttempt(turn: QuestTurn): string {
  const { sheet } = turn;
  beginAttempt(turn, rollProgress(turn, sheet.rules));
  turn.say(
    `Attempt ${sheet.attempt} begins with ${describeScores(sheet.rules, currentAttempt(turn).rolled)}.`,
  );
  return "New attempt";
}

export function declareEnding({ sheet }: QuestTurn, { ending }: { ending: "fatal" | "victory" }): string {
  refuseIf(whyOver(sheet));
  sheet.declared = ending;
  return ending === "fatal" ? "Fatal section" : "Victory";
}

export function saveBookmark(turn: QuestTurn, { name }: { name: string }): string {
  const { sheet, pages } = turn;
  refuseIf(whyOver(sheet));
  if (isFighting(sheet)) refuse("fighting", "Finish the fight before you place a bookmark.");
  const placed = pagesOf(pages.current, "bookmark");
  if (placed.length >= QUEST_LIMITS.bookmarks) {
    refuse("limit", `A book holds ${QUEST_LIMITS.bookmarks} bookmarks. Remove one first.`);
  }
  const { scores, meals, items, secrets, section, attempt } = sheet;
  const bookmark = pages.edit<Bookmark>({
    kind: "bookmark",
    number: (placed.at(-1)?.number ?? 0) + 1,
    name: name || (section === null ? "The start" : `Section ${section}`),
    attempt,
    progress: { scores, meals, items, secrets, section },
    path: currentAttempt(turn).path,
  });
  turn.say(`Bookmark placed: ${bookmark.name}.`);
  return "Bookmark";
}

function bookmarkAt({ pages }: QuestTurn, number: number): Bookmark {
  return copyOf(pageOf(pages.current, "bookmark", number) ?? refuse("missing", "That bookmark is gone."));
}

/** A living attempt rewinds. One that has ended stays in the history, so the bookmark starts the next. */
export function returnToBookmark(turn: QuestTurn, { number }: { number: number }): string {
  const { sheet } = turn;
  const { name, attempt, progress, path } = bookmarkAt(turn, number);
  const rewinds = attempt === sheet.attempt && !endingOf(sheet);
  if (rewinds) Object.assign(sheet, progress, { fight: null });
  else beginAttempt(turn, progress);
  currentAttempt(turn).path = path;
  if (progress.section !== null) arriveAt(turn, progress.section);
  turn.say(`You return to your bookmark, ${name}${rewinds ? "" : `, as attempt ${sheet.attempt}`}.`);
  return "Return to bookmark";
}

export function removeBookmark(turn: QuestTurn, { number }: { number: number }): string {
  const bookmark = bookmarkAt(turn, number);
  turn.pages.remove(bookmark);
  turn.say(`Bookmark removed: ${bookmark.name}.`);
  return "Remove bookmark";
}

/** What past attempts learnt and this one has not, each with the latest attempt that knew it. */
export function earlierSecrets(
  sheet: QuestSheet,
  pages: Pages<QuestPage>,
): { secret: string; attempt: number }[] {
  const learnt = new Map<string, number>();
  for (let attempt = 1; attempt < sheet.attempt; attempt++) {
    for (const secret of pageOf(pages, "attempt", attempt)?.secrets ?? []) learnt.set(secret, attempt);
  }
  return [...learnt]
    .filter(([secret]) => !sheet.secrets.includes(secret))
    .map(([secret, attempt]) => ({ secret, attempt }));
}
