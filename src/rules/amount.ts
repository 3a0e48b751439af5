import { rollNotation } from "./dice/evaluate.ts";
import { type Narrator } from "./narrator.ts";
import { refuse } from "./refusal.ts";
import { figure, signed } from "./words.ts";

/** A change that is known, or dice to gain or lose. */
export type Amount = number | { dice: string; sign: 1 | -1 };

export const isLoss = (amount: Amount): boolean => (typeof amount === "number" ? amount : amount.sign) < 0;

/** Dice that come to less than 0 count as 0, so that a loss is never a gain. */
export function rollAmount(narrator: Narrator, amount: Amount, purpose: string): number {
  if (typeof amount === "number") return amount;
  const total = Math.max(0, rollNotation(narrator, amount.dice, purpose));
  const by = amount.sign * total || 0;
  narrator.say(`${amount.dice} comes to ${figure(total)}.`, undefined, {
    headline: `${purpose} ${signed(by)}`,
  });
  return by;
}

/** Says that nothing changed. Without dice there is nothing to record, so it is no move at all. */
export function sayUnchanged({ say }: Narrator, amount: Amount | undefined, why: string): void {
  if (typeof amount === "number") refuse("no-change", why);
  say(why);
}
