import { groupsOf } from "./expression.ts";
import { parseNotation } from "./notation.ts";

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
