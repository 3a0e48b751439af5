import { type Addend } from "../../sums.ts";
import { STATS } from "./stats.ts";
import { type Style } from "./styles.ts";

/** What a modifier can change. Those that end in "Dice" add dice, which makes a check harder. */
export const MODIFIABLE = [
  "hit",
  "damage",
  "taken",
  "defence",
  "checks",
  "skillDice",
  "statDice",
  "resistDice",
  ...STATS,
] as const;
export type Modifiable = (typeof MODIFIABLE)[number];

export interface Modifier {
  kind: "modifier";
  on: Modifiable;
  amount: number;
  styles?: Style[];
  /** Counts only against whoever caused the effect. */
  versusSource?: true;
}

export const modifier = (on: Modifiable, amount: number, styles?: Style[]): Modifier => ({
  kind: "modifier",
  on,
  amount,
  ...(styles && { styles }),
});

export const gmAddend = (amount = 0): Addend => ({ name: "GM", amount });
