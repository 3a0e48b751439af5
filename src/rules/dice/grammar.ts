import { figure } from "../words.ts";
import { type Expression, hasDice, type Operator, rangeOf } from "./expression.ts";
import { GROUP, readGroup, reject } from "./group.ts";

const MOST_NESTED = 10;
const LARGEST_NUMBER = 1_000_000;

export const EXAMPLE = "Try 2d6+3, d% or 4d6dl1.";

/** What its numbers could multiply up to. Limiting that keeps every total exact. */
function scaleOf(expression: Expression = 0): number {
  if (typeof expression === "number") return expression;
  if ("sides" in expression) return 1;
  const left = scaleOf(expression.left);
  const right = scaleOf(expression.right);
  if (expression.operator === "/") return Math.max(left, right);
  return expression.operator === "*" ? left * right : left + right;
}

function rejectRest(rest: string): never {
  if (/^[+*/)-]|^$/.test(rest)) reject(`A sign or bracket needs dice or a number beside it. ${EXAMPLE}`);
  if (/^[\d(]/.test(rest)) reject(`“${rest}” needs a sign before it.`);
  reject(`“${rest}” is not dice or a number. ${EXAMPLE} A label goes last, with no digits.`);
}

/** Reads a sum of products from lower-case text with single spaces, or rejects it. */
export function readExpression(text: string): Expression {
  let rest = text;

  function take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trim();
    return match;
  }

  function readOperand(depth: number): Expression {
    if (take(/^\+/)) return readOperand(depth);
    if (take(/^-/)) return { operator: "-", right: readOperand(depth) };
    if (take(/^\(/)) {
      if (depth === MOST_NESTED) reject(`Brackets can be at most ${MOST_NESTED} deep.`);
      const inner = readSum(depth + 1);
      if (rest === "") reject("A bracket is not closed.");
      return take(/^\)/) ? inner : rejectRest(rest);
    }
    const group = take(GROUP);
    if (group) return readGroup(group);
    const sideless = take(/^\d* ?[dw](?![a-z])/)?.[0];
    if (sideless) reject(`“${sideless}” needs a number of sides, as in ${sideless}6.`);
    return Number(take(/^\d+/)?.[0] ?? rejectRest(rest));
  }

  function readProduct(depth: number): Expression {
    let left = readOperand(depth);
    for (let sign = take(/^[*×x/]/); sign; sign = take(/^[*×x/]/)) {
      const divides = sign[0] === "/";
      const right = readOperand(depth);
      if (hasDice(right) && (divides || hasDice(left)))
        reject("Multiply or divide by a number, not by dice.");
      if (divides && rangeOf(right).max === 0) reject("You cannot divide by zero.");
      left = { left, operator: divides ? "/" : "*", right };
    }
    if (scaleOf(left) > LARGEST_NUMBER) reject(`Numbers can be at most ${figure(LARGEST_NUMBER)}.`);
    return left;
  }

  function readSum(depth: number): Expression {
    let left = readProduct(depth);
    for (let sign = take(/^[+-]/); sign; sign = take(/^[+-]/)) {
      left = { left, operator: sign[0] as Operator, right: readProduct(depth) };
    }
    return left;
  }

  const expression = readSum(0);
  return rest === "" ? expression : rejectRest(rest);
}
