import { copyOf, type Plain } from "../../edits.ts";
import { type ItemFacts } from "../../pack/item.ts";
import { type RuleSet, type ScoreRule, scoreIndex } from "../rule-set.ts";

/** The keys that lead from a `T` to one of its plain values. */
type PathIn<T> = T extends readonly (infer Item)[]
  ? [number, ...PathIn<Item>]
  : T extends object
    ? { [K in keyof T]-?: [K, ...PathIn<NonNullable<T[K]>>] }[keyof T]
    : [];

export type Answer = string | number | null;

/** A fact that no source gives, or one that is the player's to decide. The answer goes at `path` in the rule set. */
export interface Ask {
  label: string;
  path: PathIn<RuleSet>;
  /** With options, the first stands until the player picks another. One may bring more rules with it. */
  answer: "number" | "section" | "dice" | [words: string, value: string | number, more?: Partial<RuleSet>][];
  /** What stands if it is left blank, where a source gives something. */
  usual?: string;
}

export interface Book {
  series: string;
  number?: number;
  /** Where the name of its rules is not the whole of it. */
  title?: string;
  /** Its picture's name at game-icons.net. */
  cover: string;
  rules: RuleSet;
  asks?: Ask[];
  /** Counters whose start no source gives. What the player types for one holds for every attempt. */
  typed?: string[];
  /** Where its sources are weak, or differ. Without any, its rules are first-hand. */
  doubts?: string[];
}

/** It goes up whenever a book's rules are corrected. */
export const EDITION = 3;

export const SECOND_HAND =
  "These facts are second-hand, from players’ own apps and accounts. Where your copy differs, it wins.";

export const capped = (name: string, start: string, more: Partial<ScoreRule> = {}): ScoreRule => ({
  name,
  start,
  capped: true,
  test: null,
  ...more,
});

export const counter = (name: string, start: string, more: Partial<ScoreRule> = {}): ScoreRule => ({
  name,
  start,
  capped: false,
  test: null,
  ...more,
});

export const thing = (name: string, facts: Partial<ItemFacts> = {}): ItemFacts => ({
  name,
  count: 1,
  ...facts,
});

export const MEALS_ASKED: Ask = { label: "Meals at the start", path: ["meals", "count"], answer: "number" };

export const RESTORES_ASKED: Ask = {
  label: "A meal restores",
  path: ["meals", "restores"],
  answer: "number",
};

export const valueAt = (rules: RuleSet, path: readonly (string | number)[]): unknown =>
  path.reduce<unknown>((part, key) => (part as Plain | undefined)?.[key], rules);

/** The book's rules with these answers, one for each ask. A blank one changes nothing. */
export function answered({ rules, asks = [] }: Book, answers: readonly Answer[]): RuleSet {
  const result = copyOf(rules);
  for (const [place, { path, answer }] of asks.entries()) {
    const given = answers[place] ?? null;
    if (given === null) continue;
    (valueAt(result, path.slice(0, -1)) as Plain)[String(path.at(-1))] = given;
    if (Array.isArray(answer))
      Object.assign(result, copyOf(answer.find(([, value]) => value === given)?.[2] ?? {}));
  }
  return result;
}

export const unanswered = ({ asks = [] }: Book, answers: readonly unknown[]): Ask[] =>
  asks.filter(
    ({ answer, usual }, place) => !Array.isArray(answer) && !usual && (answers[place] ?? null) === null,
  );

/** Whether the book's dice for this score are still unknown. */
export const isUnrolled = (book: Book, answers: readonly unknown[], index: number): boolean =>
  unanswered(book, answers).some(({ path, answer }) => answer === "dice" && path[1] === index);

/** A book's rules for a sheet that has answered its questions already, under these other rules. */
export function answeredAs(book: Book, was: RuleSet): RuleSet {
  const answers = (book.asks ?? []).map(({ label, path, answer }): Answer => {
    const value = valueAt(was, path);
    const isOption = !Array.isArray(answer) || answer.some((option) => option[1] === value);
    return !was.unknown?.includes(label) &&
      isOption &&
      (typeof value === "string" || typeof value === "number")
      ? value
      : null;
  });
  const rules = answered(book, answers);
  for (const rule of rules.scores)
    if (book.typed?.includes(rule.name))
      rule.start = was.scores[scoreIndex(was, rule.name)]?.start ?? rule.start;
  const unknown = unanswered(book, answers).map(({ label }) => label);
  return unknown.length > 0 ? { ...rules, unknown } : rules;
}

export const OWN_COVER = "quill-ink";
