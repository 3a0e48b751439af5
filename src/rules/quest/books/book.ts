import type { Plain } from "../../edits.ts";
import { copyOf } from "../../edits.ts";
import type { ItemFacts } from "../../pack/item.ts";
import type { RuleSet, ScoreRule } from "../rule-set.ts";
/** A fact that no source gives, or one that is the player's to decide. The answer goes at `path` in the rule set. */
export interface Ask {
  label: string;
  path: (string | number)[];
  /** With options, the first stands until the player picks another. */
  answer: "number" | "dice" | [words: string, value: string | number][];
  /** What it is if it is left blank. Without this, a score's dice are left to the number that the player types. */
  blank?: string;
}

export interface Book {
  series: string;
  rules: RuleSet;
  asks?: Ask[];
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
  blank: "None",
};
export const RESTORES_ASKED: Ask = {
  label: "A meal restores",
  path: ["meals", "restores"],
  answer: "number",
  blank: "Nothing",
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

/** Whether the book's dice for this score are still unknown. */
export const isUnrolled = ({ asks = [] }: Book, answers: readonly unknown[], index: number): boolean =>
  asks.some(
    ({ path, answer, blank }, place) =>
      answer === "dice" && !blank && path[1] === index && (answers[place] ?? null) === null,
  );
