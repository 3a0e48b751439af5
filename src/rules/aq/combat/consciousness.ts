import { type Adventurer } from "./combatant.ts";

/** A positive modifier helps, whichever way the roll goes. */
export const keepsSenses = ({ dp, rollUnder }: Adventurer, face: number, modifier: number): boolean =>
  rollUnder ? face - modifier <= dp.current : face + modifier >= dp.current;

export const consciousnessChance = (who: Adventurer, modifier = 0): number =>
  [1, 2, 3, 4, 5, 6].filter((face) => keepsSenses(who, face, modifier)).length / 6;
