import { recordOf } from "../../records.ts";
import { type Addend } from "../../sums.ts";
import { signed } from "../../words.ts";
import { STATS } from "./stats.ts";
import { STYLE_TERMS, type Style } from "./styles.ts";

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

export const MODIFIABLE_NAMES: Record<Modifiable, string> = {
  hit: "to hit",
  damage: "damage",
  taken: "damage taken",
  defence: "defence",
  checks: "to the target of every check",
  skillDice: "dice on skill checks",
  statDice: "dice on stat checks",
  resistDice: "dice on resistance checks",
  ...recordOf(STATS, (stat) => stat),
};

export const describeModifier = ({ on, amount, styles }: Modifier): string =>
  `${signed(amount)} ${on === "defence" && styles ? styles.map((style) => STYLE_TERMS[style].defence).join(", ") : MODIFIABLE_NAMES[on]}`;

export const isHelpful = ({ on, amount }: Modifier): boolean =>
  on === "taken" || on.endsWith("Dice") ? amount < 0 : amount > 0;
