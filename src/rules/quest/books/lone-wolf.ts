import { type ItemFacts } from "../../pack/item.ts";
import { type RuleSet, UNGROUPED } from "../rule-set.ts";
import { type Ask, type Book, capped, counter, SECOND_HAND, thing } from "./book.ts";

const [WEAPONS, SPECIAL, GOLD] = ["Weapons", "Special items", "Gold Crowns"];

const adding = (score: string, amount: number): Partial<ItemFacts> => ({
  worn: true,
  bonuses: [{ to: "score", score, amount }],
});
const healing = (amount: string): Partial<ItemFacts> => ({
  notInFights: true,
  use: [{ kind: "gain", score: "Endurance", amount }],
});
const discipline = (name: string, facts?: Partial<ItemFacts>): ItemFacts =>
  thing(name, { group: "Disciplines", lasts: true, ...facts });
const weapon = (name: string): ItemFacts => thing(name, { group: WEAPONS, lasts: true });

const DISCIPLINES = [
  ...["Animal Kinship", "Camouflage", "Mind Over Matter", "Mindshield", "Sixth Sense", "Tracking"].map(
    (name) => discipline(name),
  ),
  discipline("Healing", { ...healing("1"), note: "Once for each section with no fight" }),
  discipline("Hunting", { note: "No meal is needed, unless the book says" }),
  discipline("Mindblast", { ...adding("Combat Skill", 2), note: "Unless the enemy is immune" }),
  discipline("Weaponskill", {
    ...adding("Combat Skill", 2),
    worn: undefined,
    note: "With the one weapon that the book picks for you",
  }),
];

const KNOWN = [
  ...[
    "Axe",
    "Broadsword",
    "Dagger",
    "Mace",
    "Quarterstaff",
    "Short Sword",
    "Spear",
    "Sword",
    "Warhammer",
  ].map(weapon),
  thing("Helmet", { group: SPECIAL, ...adding("Endurance", 2) }),
  ...["Chainmail", "Chain mail", "Chainmail Waistcoat"].map((name) =>
    thing(name, { group: SPECIAL, ...adding("Endurance", 4) }),
  ),
  thing("Shield", { group: SPECIAL, ...adding("Combat Skill", 2) }),
  thing("Healing potion", healing("4")),
];

const kai = (title: string, gold: string, changes: Partial<RuleSet>, note: string, asks?: Ask[]): Book => ({
  series: "Lone Wolf",
  asks,
  rules: {
    name: `Lone Wolf ${title}`,
    scores: [capped("Combat Skill", "1d10+10"), capped("Endurance", "1d10+20"), counter(GOLD, gold)],
    meals: { count: 0, restores: 0, missed: 3 },
    damage: 2,
    laser: null,
    woundTest: null,
    escapeCost: 0,
    together: false,
    table: true,
    choices: [{ name: "Disciplines", picks: 5, options: DISCIPLINES }],
    known: KNOWN,
    limits: [
      { of: WEAPONS, most: 2, without: -4 },
      { of: UNGROUPED, most: 8 },
      { of: GOLD, most: 50 },
    ],
    notes: [
      note,
      "Weapons, a Helmet, Chainmail, a Shield and a Healing potion are known by name when you add them.",
      SECOND_HAND,
    ],
    ...changes,
  },
});

const sequel = (title: string, choices: number): Book =>
  kai(
    title,
    "1d10+10",
    {},
    `One source gives the gold, and ${choices} choices from the book’s list of equipment. Add those, and whatever you carry over.`,
    [
      {
        label: "Disciplines: 5, and 1 for each book finished",
        path: ["choices", 0, "picks"],
        answer: "number",
        usual: "5",
      },
    ],
  );

export const LONE_WOLF: Book[] = [
  kai(
    "1: Flight from the Dark",
    "1d10",
    {
      meals: { count: 1, restores: 0, missed: 3 },
      kit: [weapon("Axe"), thing("Map", { group: SPECIAL, lasts: true })],
    },
    "The book gives you one more thing, at random. Add it to your pack.",
  ),
  sequel("2: Fire on the Water", 2),
  sequel("3: The Caverns of Kalte", 2),
  sequel("4: The Chasm of Doom", 6),
  sequel("5: Shadow on the Sand", 4),
];
