import type { Harm, Resistance } from "./effect.ts";
import type { Style } from "./terms.ts";

export interface CreatureAttack {
  name: string;
  style: Style;
  damage: string;
  /** In feet, for an attack at a distance. */
  range?: number;
  /** Follows an attack that did damage. */
  poison?: Harm;
  /** A check that halves the attack's own damage. */
  shock?: Resistance;
}

/** Anything that can be fought: a printed creature, the player's own, or a person typed in at the table. */
export interface Creature {
  name: string;
  dp: number;
  modifiers: Record<Style, number>;
  /** Null where the GM has not said. */
  defences: Record<Style, number | null>;
  attacks: CreatureAttack[];
  skills: { name: string; rank: number }[];
  about: string;
  /** A part that can be aimed at and cut off. */
  limb?: { name: string; dp: number };
  /** They can turn on each other. */
  frenzies?: true;
}

export const defenceOf = ({ defences }: Creature, style: Style): number | null =>
  defences[style] ?? (style === "gun" ? defences.missile : null);
