import type { Range } from "../limits.ts";
import { type Parsed, plainKeys, rejected, understood } from "../parse.ts";
import { figure } from "../words.ts";
import { sum } from "./roll.ts";

const NOTATION_LIMITS = { dice: 1000, sides: 1000, number: 1_000_000, length: 100 } as const;

export interface DiceGroup {
  count: number;
  sides: number | "%";
  drop?: { count: number; end: "lowest" | "highest" };
}

/** Dice times a factor, or the factor alone. Subtraction is a negative factor. */
export interface Term {
  dice?: DiceGroup;
  factor: number;
}

const EXAMPLE = "Try 2d6+3, d% or 4d6dl1.";
const DICE = /^(\d*) ?d ?(\d+|%)(?: ?(k[hl]?|d[hl]) ?(\d*))?$/;

function parseDice(text: string): Parsed<DiceGroup> {
  const [, countText, sidesText, selector, selectedText] = DICE.exec(text) ?? [];
  if (sidesText === undefined) {
    if (/^\d* ?d$/.test(text)) return rejected(`“${text}” needs a number of sides, as in ${text}6.`);
    if (/\d[.,]\d/.test(text)) return rejected(`“${text}” is not a whole number in plain digits.`);
    return rejected(`“${text}” is not dice or a number. ${EXAMPLE}`);
  }
  const count = Number(countText || 1);
  const sides = sidesText === "%" ? "%" : Number(sidesText);
  if (count === 0) return rejected("Roll at least one die.");
  if (sides === 0) return rejected("A die needs at least one side.");
  if (sides !== "%" && sides > NOTATION_LIMITS.sides) {
    return rejected(`A die can have at most ${figure(NOTATION_LIMITS.sides)} sides.`);
  }
  if (!selector) return understood({ count, sides });

  if (sides === "%") return rejected("Percentile dice cannot be kept or dropped. Use d100 for that.");
  const keeps = selector.startsWith("k");
  const selected = Number(selectedText || 1);
  const dropped = keeps ? count - selected : selected;
  if (dropped < 0) return rejected(`“${text}” keeps more dice than it rolls.`);
  if (dropped >= count) return rejected(`“${text}” leaves no dice to count.`);
  const end = selector === "kl" || selector === "dh" ? "highest" : "lowest";
  return understood(dropped ? { count, sides, drop: { count: dropped, end } } : { count, sides });
}

function parseTerm(text: string): Parsed<Term> {
  const term: Term = { factor: text.startsWith("-") ? -1 : 1 };
  for (const piece of text.replace(/^[+-]/, "").split("*")) {
    const part = piece.trim();
    if (part === "") return rejected(`A sign has nothing beside it. ${EXAMPLE}`);
    if (/^\d+$/.test(part)) {
      term.factor *= Number(part);
      continue;
    }
    const dice = parseDice(part);
    if (!dice.ok) return dice;
    if (term.dice) return rejected("Dice can be multiplied by a number, but not by other dice.");
    term.dice = dice.value;
  }
  return Math.abs(term.factor) <= NOTATION_LIMITS.number
    ? understood(term)
    : rejected(`Numbers can be at most ${figure(NOTATION_LIMITS.number)}.`);
}

export function parseNotation(text: string): Parsed<Term[]> {
  if (text.length > NOTATION_LIMITS.length) {
    return rejected(`Keep dice to ${NOTATION_LIMITS.length} characters.`);
  }
  const keys = plainKeys(text).toLowerCase().replace(/\s+/g, " ");
  if (keys === "") return rejected(`Type some dice. ${EXAMPLE}`);
  const terms: Term[] = [];
  for (const part of keys.replace(/×|x(?= ?(\d|d\d|d%|$))/g, "*").split(/(?=[+-])/)) {
    const term = parseTerm(part);
    if (!term.ok) return term;
    terms.push(term.value);
  }
  return sum(terms.map(({ dice }) => dice?.count ?? 0)) > NOTATION_LIMITS.dice
    ? rejected(`Roll at most ${figure(NOTATION_LIMITS.dice)} dice at once.`)
    : understood(terms);
}

function formatTerm({ dice, factor }: Term): string {
  const sign = factor < 0 ? "-" : "+";
  const size = Math.abs(factor);
  if (!dice) return `${sign}${size}`;
  const drop = dice.drop ? `d${dice.drop.end[0]}${dice.drop.count}` : "";
  return `${sign}${dice.count}d${dice.sides}${drop}${size === 1 ? "" : `*${size}`}`;
}

export const formatNotation = (terms: readonly Term[]): string =>
  terms.map(formatTerm).join("").replace(/^\+/, "");

/** The terms of notation that was checked when it was stored. */
export function termsOf(notation: string): Term[] {
  const parsed = parseNotation(notation);
  if (!parsed.ok) throw new RangeError(parsed.message);
  return parsed.value;
}

export function notationRange(terms: readonly Term[]): Range {
  const ends = terms.map(({ dice, factor }) => {
    if (!dice) return [factor];
    const kept = dice.count - (dice.drop?.count ?? 0);
    return [kept * factor, kept * (dice.sides === "%" ? 100 : dice.sides) * factor];
  });
  return { min: sum(ends.map((end) => Math.min(...end))), max: sum(ends.map((end) => Math.max(...end))) };
}
