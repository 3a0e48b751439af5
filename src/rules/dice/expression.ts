import { type Range } from "../limits.ts";
import { type DiceGroup, formatGroup, groupRange } from "./group.ts";

export type Operator = "+" | "-" | "*" | "/";

/** With nothing on its left, it is a minus sign. */
export interface Operation {
  left?: Expression;
  operator: Operator;
  right: Expression;
}

export type Expression = number | DiceGroup | Operation;

export function operate(left: number, operator: Operator, right: number): number {
  const result = { "+": left + right, "-": left - right, "*": left * right, "/": Math.floor(left / right) };
  // There is no −0, and no roll so high that 0 times it is not 0.
  return result[operator] || 0;
}

export function groupsOf(expression: Expression = 0): DiceGroup[] {
  if (typeof expression === "number") return [];
  return "sides" in expression ? [expression] : [expression.left, expression.right].flatMap(groupsOf);
}

export const hasDice = (expression?: Expression): boolean => groupsOf(expression).length > 0;

export function rangeOf(expression: Expression = 0): Range {
  if (typeof expression === "number") return { min: expression, max: expression };
  if ("sides" in expression) return groupRange(expression);
  const left = rangeOf(expression.left);
  const right = rangeOf(expression.right);
  const ends = [left.min, left.max].flatMap((end) =>
    [right.min, right.max].map((other) => operate(end, expression.operator, other)),
  );
  return { min: Math.min(...ends), max: Math.max(...ends) };
}

const SUM = 0;
const PRODUCT = 1;
const SIGN = 2;

/** In brackets if it binds less tightly than its place needs. */
export function formatExpression(expression: Expression, needed = SUM): string {
  if (typeof expression === "number") return String(expression);
  if ("sides" in expression) return formatGroup(expression);
  const { left, operator, right } = expression;
  if (left === undefined) return operator + formatExpression(right, SIGN);
  const binding = operator === "*" || operator === "/" ? PRODUCT : SUM;
  const text = formatExpression(left, binding) + operator + formatExpression(right, binding + 1);
  return binding < needed ? `(${text})` : text;
}
