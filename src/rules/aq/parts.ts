import { figure } from "../words.ts";
import { type Part, totalOf } from "./effect.ts";

export const gmPart = (amount = 0): Part => ({ name: "GM", amount });

const added = ({ name, amount }: Part): string => `${amount < 0 ? "−" : "+"} ${Math.abs(amount)} ${name}`;

/** "+ 2 CM − 5 Chill", leaving out what is 0. */
export const describeParts = (parts: readonly Part[]): string =>
  parts
    .filter(({ amount }) => amount !== 0)
    .map(added)
    .join(" ");

/** "17 (14 + 2 CM + 1 Hone)", or just "14" when nothing is added. */
export function describeSum(base: number, parts: readonly Part[]): string {
  const rest = describeParts(parts);
  return rest ? `${figure(base + totalOf(parts))} (${figure(base)} ${rest})` : figure(base);
}
