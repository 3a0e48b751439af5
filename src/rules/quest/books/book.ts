import { copyOf, type Plain } from "../../edits.ts";
import { type ItemFacts } from "../../pack/item.ts";
import { type RuleSet, type ScoreRule } from "../rule-set.ts";

/** The keys that lead from a `T` to one of its plain values. */
type PathIn<T> = T extends readonly (infer Item)[]
  ? [number, ...PathIn<Item>]
  : T extends object
    ? { [K in keyof T]-?: [K, ...PathIn<NonNullable<T[K]>>] }[keyof T]
    : [];

/** A fact that no source gives, or one that is the player's to decide. The answer goes at `path` in the rule set. */
export interface Ask {
  label: string;
  path: PathIn<RuleSet>;
  /** With options, the first stands until the player picks another. */
  answer: "number" | "dice" | [words: string, value: string | number][];
  /** What stands if it is left blank, where a source gives something. */
  usual?: string;
}

export interface Book {
  series: string;
  rules: RuleSet;
  asks?: Ask[];
  /** A counter whose start no source gives. What the player types for it holds for every attempt. */
  typed?: string;
  /** The rules as they were in an earlier release, which its sheets still have. */
  earlier?: { rules: RuleSet; lacks: string };
}

export const SECOND_HAND =
  "These facts are second-hand, from players’ own apps and accounts. Where your copy differs, it wins: change the rules in the sheet’s options.";

export const capped = (name: string, start: string, more: Partial<ScoreRule> = {}): ScoreRule => ({
  name,
  start,
  capped: true,
  test: null,
  ...more,
});

export const counter = (name: string, start: string): ScoreRule => ({
  name,
  start,
  capped: false,
  test: null,
});

export const thing = (name: string, facts: Partial<ItemFacts> = {}): ItemFacts => ({
  name,
  count: 1,
  ...facts,
});

export const MEALS_ASKED: Ask = {
  label: "Meals at the start",
  path: ["meals", "count"],
  answer: "number",
};
export const RESTORES_ASKED: Ask = {
  label: "A meal restores",
  path: ["meals", "restores"],
  answer: "number",
};

/** The book's rules with these answers, one for each ask. A blank one changes nothing. */
export function answered({ rules, asks = [] }: Book, answers: readonly (string | number | null)[]): RuleSet {
  const result = copyOf(rules);
  for (const [place, { path }] of asks.entries()) {
    const holder = path.slice(0, -1).reduce((part, key) => part[key] as Plain, result as object as Plain);
    holder[String(path.at(-1))] = answers[place] ?? holder[String(path.at(-1))];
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
