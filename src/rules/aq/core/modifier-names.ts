import { recordOf } from "../../records.ts";
import { signed } from "../../words.ts";
import { type Modifiable, type Modifier } from "./modifier.ts";
import { STATS } from "./stats.ts";
import { STYLE_TERMS } from "./styles.ts";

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
