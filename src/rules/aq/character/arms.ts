import { type GearFacts, type WeaponFigures } from "../core/gear.ts";

type Listed = Required<Pick<GearFacts, "name" | "count" | "weapon">>;

const weapon = (
  name: string,
  type: WeaponFigures["type"],
  style: WeaponFigures["style"],
  range: number | null,
  damage: string,
): Listed => ({
  name,
  count: 1,
  weapon: { type, style, range, damage, specialisation: 0 },
});

export const LISTED_WEAPONS: readonly Listed[] = [
  weapon("Bow and arrow", "pierce", "missile", 160, "1d8"),
  weapon("Cannon", "pierce", "gun", 500, "5d10"),
  weapon("Club", "blunt", "hand", null, "1d6"),
  weapon("Knife, held", "edged", "hand", null, "1d4"),
  weapon("Knife, thrown", "edged", "missile", 25, "1d2"),
  weapon("Pistol", "pierce", "gun", 100, "1d10"),
  weapon("Rifle", "pierce", "gun", 200, "1d8"),
];

/** What needs only its name to be added to a pack. */
export const KNOWN_GEAR: readonly GearFacts[] = [
  ...LISTED_WEAPONS,
  { name: "Antidote", count: 1, use: [{ kind: "cure" }] },
];

export const HAND_WEAPON: WeaponFigures = {
  type: "edged",
  style: "hand",
  range: null,
  damage: "",
  specialisation: 0,
};
