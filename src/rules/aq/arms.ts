import { notationRange, termsOf } from "../dice/notation.ts";
import type { Character, Weapon } from "./character.ts";
import { type Harm, type Resistance, traitsOf } from "./effect.ts";
import type { Style } from "./terms.ts";

const weapon = (
  name: string,
  type: Weapon["type"],
  style: Weapon["style"],
  range: number | null,
  damage: string,
): Weapon => ({
  name,
  type,
  style,
  range,
  damage,
  specialisation: 0,
});

export const LISTED_WEAPONS: readonly Weapon[] = [
  weapon("Bow and arrow", "pierce", "missile", 160, "1d8"),
  weapon("Cannon", "pierce", "gun", 500, "5d10"),
  weapon("Club", "blunt", "hand", null, "1d6"),
  weapon("Knife, held", "edged", "hand", null, "1d4"),
  weapon("Knife, thrown", "edged", "missile", 25, "1d2"),
  weapon("Pistol", "pierce", "gun", 100, "1d10"),
  weapon("Rifle", "pierce", "gun", 200, "1d8"),
];

/** Something to attack with: a weapon, a spell's bolt, or bare arms. */
export interface Arm {
  kind: "weapon" | "bolt" | "grapple";
  name: string;
  style: Style;
  damage: string | null;
  specialisation: number;
  /** A bolt that needs no roll to hit is resisted instead. */
  resist?: Resistance;
}

export type ArmChoice = Pick<Arm, "kind" | "name">;

export const GRAPPLE: Arm = {
  kind: "grapple",
  name: "Grapple",
  style: "grapple",
  damage: null,
  specialisation: 0,
};

export const boltName = (spell: string): string => (/bolt$/i.test(spell) ? spell : `${spell} bolt`);

export const armsOf = ({ weapons, effects }: Character): Arm[] => [
  ...weapons.map(
    ({ name, style, damage, specialisation }): Arm => ({
      kind: "weapon",
      name,
      style,
      damage,
      specialisation,
    }),
  ),
  ...traitsOf(effects, "bolt").map(
    ({ trait: { damage, resist }, effect }): Arm => ({
      kind: "bolt",
      name: boltName(effect.name),
      style: "missile",
      damage,
      specialisation: 0,
      resist,
    }),
  ),
  GRAPPLE,
];

export interface Enchantment {
  /** The spells that each double the weapon's own damage. */
  doublings: string[];
  flame?: { name: string; damage: string };
  harms: Harm[];
}

/** What sword spells add to a hand-to-hand hit. Only the strongest flame counts. */
export function enchantmentOf({ effects }: Character, { style }: Arm): Enchantment {
  if (style !== "hand") return { doublings: [], harms: [] };
  const strength = (damage: string): number => notationRange(termsOf(damage)).max;
  const [flame] = traitsOf(effects, "flame")
    .map(({ trait, effect }) => ({ name: effect.name, damage: trait.damage }))
    .sort((a, b) => strength(b.damage) - strength(a.damage));
  return {
    doublings: traitsOf(effects, "keen").map(({ effect }) => effect.name),
    flame,
    harms: traitsOf(effects, "on-hit").map(({ trait }) => trait.harm),
  };
}
