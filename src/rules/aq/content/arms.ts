import type { Weapon } from "../character/character.ts";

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
