import { type Bonus, type ItemFacts, type When } from "../../pack/item.ts";
import { type Choice, type RuleSet } from "../rule-set.ts";
import { thing } from "./book.ts";
/* Lone Wolf's things and disciplines. */

export const WEAPONS = "Weapons";
export const SPECIAL = "Special items";
export const GOLD = "Gold Crowns";
const [SKILL, LIFE] = ["Combat Skill", "Endurance"];
const [KAI, MAGNAKAI, GRAND] = ["Disciplines", "Magnakai disciplines", "Grand Master disciplines"];

const to = (score: string, amount: number, terms: Partial<Bonus> = {}): Bonus => ({
  to: "score",
  score,
  amount,
  ...terms,
});
const worn = (name: string, bonus: Bonus, note?: string): ItemFacts =>
  thing(name, { group: SPECIAL, worn: true, bonuses: [bonus], note });
export const special = (name: string, facts?: Partial<ItemFacts>): ItemFacts =>
  thing(name, { group: SPECIAL, lasts: true, ...facts });
const healer = (name: string): ItemFacts =>
  thing(name, { notInFights: true, use: [{ kind: "gain", score: LIFE, amount: "4" }] });

const BLADES = [
  "Axe",
  "Broadsword",
  "Dagger",
  "Mace",
  "Quarterstaff",
  "Short Sword",
  "Spear",
  "Sword",
  "Warhammer",
];

export const KNOWN: ItemFacts[] = [
  ...[...BLADES, "Bow"].map((name) => thing(name, { group: WEAPONS, lasts: true, wield: {} })),
  special("Sommerswerd", { wield: { doubleAgainst: "Undead" }, bonuses: [to(SKILL, 8)] }),
  ...["Magic Spear", "Dagger of Vashna", "Jewelled Mace"].map((name) => special(name, { wield: {} })),
  worn("Helmet", to(LIFE, 2)),
  worn("Silver Helm", to(SKILL, 2), "Not with a helmet"),
  ...["Chainmail", "Chain mail", "Chainmail Waistcoat"].map((name) => worn(name, to(LIFE, 4))),
  worn("Padded Waistcoat", to(LIFE, 2)),
  worn("Shield", to(SKILL, 2)),
  thing("Quiver", { group: SPECIAL, doses: { each: 6, gone: 0 }, note: "Each use is an arrow" }),
  ...["Healing potion", "Laumspur"].map(healer),
  thing("Alether", { use: [{ kind: "effect", bonus: to(SKILL, 2), rounds: null }] }),
];

const discipline = (group: string, name: string, facts: Partial<ItemFacts> | string = {}): ItemFacts =>
  thing(name, { group, lasts: true, ...(typeof facts === "string" ? { note: facts } : facts) });
const plain = (group: string, names: string): ItemFacts[] =>
  names.split(", ").map((name) => discipline(group, name));

const HUNTS = "No meal is needed, unless the book says";
const SHIELDS = "Leave out what a mind attack would cost you";
const IMMUNE = "Immune to mind attacks";

/** One that costs nothing needs no turning on. */
const mind = (amount: number, when: When = {}, costs?: number): Bonus =>
  to(SKILL, amount, {
    best: "mind",
    when: { ...when, unless: IMMUNE },
    ...(costs ? { costs } : { always: true }),
  });

const magnakai = (atLeast: number): When => ({ group: MAGNAKAI, atLeast });

const chosenWeapons = (
  needs: string,
  picks: number,
  veteran: number,
  weapons: string[],
  ...tiers: [number, When?][]
): Choice => ({
  name: `${needs}’s weapon${picks > 1 ? "s" : ""}`,
  needs,
  picks,
  veteran,
  options: weapons.map((inHand) =>
    thing(`${needs} (${inHand})`, {
      group: "Weapon skills",
      lasts: true,
      note: `${tiers.map(([amount, when]) => `+${amount}${when ? ` from ${when.atLeast} disciplines` : ""}`).join(", or ")}, while it is in hand`,
      bonuses: tiers.map(([amount, when]) =>
        to(SKILL, amount, { always: true, best: "weapon", when: { ...when, inHand } }),
      ),
    }),
  ),
});

const unarmed = (amount: number, when: When = {}): Bonus & { name: string } => ({
  name: "unarmed",
  to: "rolls",
  amount,
  best: "unarmed",
  when: { ...when, unarmed: true },
});

const circle = (name: string, holding: string, skill: number, life: number): (Bonus & { name: string })[] =>
  [to(SKILL, skill), to(LIFE, life)]
    .filter(({ amount }) => amount > 0)
    .map((bonus) => ({ ...bonus, name: `Circle of ${name}`, when: { holding: holding.split(", ") } }));

const CIRCLES = [
  ...circle("Fire", "Weaponmastery, Huntmastery", 1, 2),
  ...circle("Light", "Animal Control, Curing", 0, 3),
  ...circle("Solaris", "Invisibility, Huntmastery, Pathsmanship", 1, 3),
  ...circle("Spirit", "Psi-surge, Psi-screen, Nexus, Divination", 3, 3),
];

/** What a series teaches. What was learnt in an earlier one comes along in the pack. */
export type Lore = Required<Pick<RuleSet, "choices" | "bonuses">>;

export const KAI_LORE: Lore = {
  choices: [
    {
      name: KAI,
      picks: 5,
      veteran: 1,
      options: [
        ...plain(KAI, "Animal Kinship, Camouflage, Mind Over Matter, Sixth Sense, Tracking"),
        discipline(KAI, "Mindshield", SHIELDS),
        discipline(KAI, "Healing", { heals: 1 }),
        discipline(KAI, "Hunting", HUNTS),
        discipline(KAI, "Mindblast", {
          bonuses: [mind(2)],
          note: "+2 Combat Skill, unless the enemy is immune",
        }),
        discipline(KAI, "Weaponskill", "With the one weapon that the book picks for you"),
      ],
    },
    chosenWeapons("Weaponskill", 1, 0, BLADES, [2]),
  ],
  bonuses: [unarmed(-4)],
};

export const MAGNAKAI_LORE: Lore = {
  choices: [
    {
      name: MAGNAKAI,
      picks: 3,
      veteran: 1,
      options: [
        ...plain(MAGNAKAI, "Animal Control, Divination, Invisibility, Nexus, Pathsmanship"),
        discipline(MAGNAKAI, "Huntmastery", HUNTS),
        discipline(MAGNAKAI, "Psi-screen", SHIELDS),
        discipline(MAGNAKAI, "Weaponmastery", "From 7 disciplines, add 2 to a pick with a bow"),
        discipline(MAGNAKAI, "Psi-surge", {
          bonuses: [
            mind(2),
            mind(3, magnakai(9)),
            mind(4, { above: 6 }, 2),
            mind(6, { ...magnakai(9), above: 4 }, 1),
          ],
          note: "+2 free, or turned on, +4 for 2 Endurance a round. Stronger from 9 disciplines",
        }),
        discipline(MAGNAKAI, "Curing", { heals: 1, note: "From 9 disciplines, gain 20 once, at 6 or less" }),
      ],
    },
    chosenWeapons("Weaponmastery", 3, 1, [...BLADES, "Bow"], [3], [4, magnakai(8)]),
  ],
  bonuses: [
    unarmed(-4),
    unarmed(-2, { ...magnakai(5), holding: ["Weaponmastery"] }),
    unarmed(-1, { ...magnakai(8), holding: ["Weaponmastery"] }),
    ...CIRCLES,
  ],
};

const pastFour = (score: string, amount: number): Bonus & { name: string } => ({
  ...to(score, amount, { each: true, when: { group: GRAND, atLeast: 5 } }),
  name: "rank",
});

export const GRAND_LORE: Lore = {
  choices: [
    {
      name: GRAND,
      picks: 4,
      veteran: 1,
      options: [
        ...plain(
          GRAND,
          "Animal Mastery, Assimilance, Grand Nexus, Grand Pathsmanship, Kai-alchemy, Magi-magic, Telegnosis, Grand Weaponmastery",
        ),
        discipline(GRAND, "Grand Huntmastery", HUNTS),
        discipline(GRAND, "Kai-screen", SHIELDS),
        discipline(GRAND, "Kai-surge", {
          bonuses: [mind(4), mind(8, { above: 6 }, 1)],
          note: "+4 free, or turned on, +8 for 1 Endurance a round. From 7 disciplines, pay 4 to take two picks off the enemy, a 0 counting 1. From 11, and above 10 Endurance, pay 4 to take 15, once a fight",
        }),
        discipline(GRAND, "Deliverance", { heals: 1, note: "Once in 20 days, gain 20 at 8 or less" }),
      ],
    },
    chosenWeapons("Grand Weaponmastery", 2, 1, [...BLADES, "Bow"], [5]),
  ],
  bonuses: [unarmed(3, magnakai(10)), pastFour(SKILL, 1), pastFour(LIFE, 2), ...CIRCLES],
};
