import { type Range } from "../limits.ts";
import { type Parsed, rejected, understood } from "../parsed.ts";
import { figure, plainKeys } from "../words.ts";
import { type Expression, formatExpression, groupsOf, rangeOf } from "./expression.ts";
import { EXAMPLE, readExpression } from "./grammar.ts";
import { reject } from "./group.ts";
import { sum } from "./roll.ts";

const MOST_DICE = 1000;
const LONGEST = 100;

export interface Notation {
  expression: Expression;
  /** Words after the roll, which change nothing. */
  label?: string;
}

/** It has no digits or arithmetic, and starts with no lone letter or word of notation, so it hides no term. */
const LABEL =
  / (?!(?:[a-z]|[kd][hl]|ro|x?[dw]f|plus|minus|times)(?![\p{L}'’]))(\p{L}(?:(?! -)[^\p{N}+*×/÷%])*)$/iu;
const NOT_PLAIN_DIGITS = /\d*[.,⁄]\d+|\p{No}/u;

/** For notation that was checked when it was stored. Any other may throw a `RangeError`. */
export function termsOf(text: string): Notation {
  if (text.length > LONGEST) reject(`Keep dice to ${LONGEST} characters.`);
  const [roll, label] = plainKeys(text).replace(/\s+/g, " ").split(LABEL);
  if (!roll) reject(`Type some dice. ${EXAMPLE}`);
  const odd = NOT_PLAIN_DIGITS.exec(roll);
  if (odd) reject(`“${odd[0]}” is not a whole number in plain digits.`);
  const expression = readExpression(roll.toLowerCase());
  if (sum(groupsOf(expression).map(({ count }) => count)) > MOST_DICE) {
    reject(`Roll at most ${figure(MOST_DICE)} dice at once.`);
  }
  return { expression, label };
}

export function parseNotation(text: string): Parsed<Notation> {
  try {
    return understood(termsOf(text));
  } catch (thrown) {
    if (thrown instanceof RangeError) return rejected(thrown.message);
    throw thrown;
  }
}

export const formatNotation = ({ expression, label }: Notation): string =>
  formatExpression(expression) + (label ? ` ${label}` : "");

/** Exploding dice make one end infinite. */
export const notationRange = ({ expression }: Notation): Range => rangeOf(expression);

/** A word on notation that is valid, but may not do what the player thinks. */
export function notationHint(text: string): string | undefined {
  const parsed = parseNotation(text);
  if (!parsed.ok) return undefined;
  const { expression, label } = parsed.value;
  if (groupsOf(expression).some(({ sides }) => sides === 66)) {
    return "A d66 here has 66 sides. For a table from 11 to 66, roll 1d6×10+1d6.";
  }
  return label && `“${label}” is a label, and does not change the roll.`;
}
