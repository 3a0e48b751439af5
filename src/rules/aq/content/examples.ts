import { packOf } from "../../pack/item.ts";
import { LISTED_WEAPONS } from "../character/arms.ts";
import { type Character } from "../character/character.ts";
import { newCharacter } from "../character/creation.ts";
import { type GearFacts, type WeaponFigures } from "../core/gear.ts";
import { type Skill } from "../core/skill.ts";
import { type Stat } from "../core/stats.ts";

/* No source prints a character, so every figure here is made up. Each sheet says that it is an example. */

export interface Example {
  name: string;
  about: string;
  emblem: string;
  character: Character;
}

const skill = (
  name: string,
  rank: number,
  stat: Stat,
  extraDice: number | null,
  baseCost: number,
): Skill => ({
  name,
  rank,
  stat,
  extraDice,
  baseCost,
});

const listed = (changes: Record<string, Partial<WeaponFigures>>): GearFacts[] =>
  LISTED_WEAPONS.filter(({ name }) => name in changes).map((item) => ({
    ...item,
    weapon: { ...item.weapon, ...changes[item.name] },
  }));

const plain = (...names: string[]): GearFacts[] => names.map((name) => ({ name, count: 1 }));

const example = (stats: Record<Stat, number>, figures: Partial<Character>): Character =>
  newCharacter(stats, { example: true, placeholders: [], ...figures });

export const EXAMPLES: readonly Example[] = [
  {
    name: "Dry Gulch gunslinger",
    about: "Pistol and rifle",
    emblem: "hat",
    character: example(
      { STR: 11, INT: 10, PER: 15, CSE: 9, HEA: 12, AGI: 16, PWR: 7, COM: 12, WIL: 13 },
      {
        dp: { current: 18, max: 18 },
        su: { current: 0, max: 0 },
        modifiers: { hand: 1, missile: 2, gun: 4, grapple: 0 },
        defences: { hand: 10, missile: 11, gun: 12, grapple: 9 },
        skills: [
          skill("Gambling", 6, "CSE", 1, 40),
          skill("Riding", 9, "AGI", 1, 30),
          skill("Tracking", 7, "PER", 2, 50),
        ],
        pack: packOf([
          ...listed({
            Pistol: { specialisation: 8, ammo: "Bullets" },
            Rifle: { ammo: "Bullets" },
            "Knife, held": {},
          }),
          { name: "Bullets", count: 24 },
          ...plain("Bedroll", "Canteen", "Deck of cards"),
        ]),
        readied: "Pistol",
        cents: 1250,
        rations: 4,
      },
    ),
  },
  {
    name: "Jaern adventurer",
    about: "Club and bow",
    emblem: "bow",
    character: example(
      { STR: 14, INT: 11, PER: 12, CSE: 10, HEA: 13, AGI: 13, PWR: 9, COM: 10, WIL: 11 },
      {
        dp: { current: 20, max: 20 },
        su: { current: 0, max: 0 },
        modifiers: { hand: 3, missile: 2, gun: 0, grapple: 2 },
        defences: { hand: 12, missile: 11, gun: 10, grapple: 11 },
        skills: [
          skill("Climbing", 6, "AGI", 1, 30),
          skill("Navigation", 4, "INT", null, 80),
          skill("Sailing", 8, "CSE", 2, 50),
          skill("Swimming", 9, "STR", 1, 20),
        ],
        pack: packOf<GearFacts>([
          ...listed({
            Club: { specialisation: 7 },
            "Bow and arrow": { ammo: "Arrows" },
            "Knife, thrown": {},
          }),
          { name: "Arrows", count: 12 },
          {
            name: "Healing salve",
            count: 1,
            doses: { each: 3, gone: 0 },
            use: [{ kind: "gain", score: "DP", amount: "1d6" }],
          },
          ...plain("Rope, 50 ft", "Lantern"),
        ]),
        readied: "Club",
        cents: 400,
        rations: 6,
      },
    ),
  },
  {
    name: "Priest of Tost",
    about: "Sword and spells",
    emblem: "hood",
    character: example(
      { STR: 16, INT: 11, PER: 10, CSE: 12, HEA: 15, AGI: 10, PWR: 14, COM: 8, WIL: 15 },
      {
        dp: { current: 24, max: 24 },
        su: { current: 40, max: 40 },
        modifiers: { hand: 4, missile: 1, gun: 0, grapple: 2 },
        defences: { hand: 12, missile: 12, gun: 10, grapple: 11 },
        skills: [skill("Interrogation", 8, "WIL", 2, 60), skill("Tracking", 6, "PER", 2, 50)],
        pack: packOf<GearFacts>([
          {
            name: "Long sword",
            count: 1,
            weapon: { type: "edged", style: "hand", range: null, damage: "1d8", specialisation: 0 },
          },
          ...plain("Brown gloves and cape", "Manacles"),
        ]),
        readied: "Long sword",
        shield: true,
        priest: { rank: "General", groups: { Sword: 10, Shield: 10, Penance: 10 } },

        cents: 300,
        rations: 3,
      },
    ),
  },
];
