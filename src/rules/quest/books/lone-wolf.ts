import { copyOf } from "../../edits.ts";
import { type ItemFacts } from "../../pack/item.ts";
import { capitalised, sameName } from "../../words.ts";
import { type Arrival, type Choice, type RuleSet, UNGROUPED } from "../rule-set.ts";
import { type Book, capped, counter, EDITION, thing } from "./book.ts";
import { GOLD, GRAND_LORE, KAI_LORE, KNOWN, MAGNAKAI_LORE, SPECIAL, special, WEAPONS } from "./kai-lore.ts";

const MAP = special("Map");

/** Such as “sword, 2 meals”. */
const things = (list: string): ItemFacts[] =>
  list.split(", ").map((words) => {
    const [, count = "1", name = ""] = /^(?:(\d+) )?(.*)$/.exec(words) ?? [];
    return {
      ...(KNOWN.find((known) => sameName(known.name, name)) ?? thing(capitalised(name))),
      count: Number(count),
    };
  });

const LATER = "sword, dagger, bow, quiver, rope, Laumspur, ";
const SEVEN_TO_NINE = `${LATER}3 meals, mace, lantern, 3 fireseeds`;
const THIRTEEN_TO_FIFTEEN = `${LATER}4 meals, axe, spear`;

const TITLES: [title: string, cover: string, picks: number, from: string][] = [
  [
    "Flight from the Dark",
    "wolf-head",
    1,
    "sword, helmet, 2 meals, chainmail, mace, healing potion, quarterstaff, spear, 12 Gold Crowns, broadsword",
  ],
  [
    "Fire on the Water",
    "burning-meteor",
    2,
    "sword, short sword, 2 meals, chainmail, mace, healing potion, quarterstaff, spear, shield, broadsword",
  ],
  [
    "The Caverns of Kalte",
    "iceberg",
    2,
    "sword, short sword, padded waistcoat, spear, mace, warhammer, axe, Laumspur, quarterstaff, meal, broadsword",
  ],
  [
    "The Chasm of Doom",
    "earth-crack",
    6,
    "warhammer, dagger, 2 Laumspur, sword, spear, 5 meals, mace, chainmail, shield",
  ],
  ["Shadow on the Sand", "desert", 4, "dagger, Laumspur, sword, spear, 2 meals, mace, shield"],
  [
    "The Kingdoms of Terror",
    "village",
    5,
    `${LATER}4 meals, warhammer, quarterstaff, axe, padded waistcoat, tinderbox`,
  ],
  ["Castle Death", "castle-ruins", 5, SEVEN_TO_NINE],
  ["The Jungle of Horrors", "jungle", 5, SEVEN_TO_NINE],
  ["The Cauldron of Fear", "cauldron", 5, SEVEN_TO_NINE],
  ["The Dungeons of Torgar", "manacles", 5, `${LATER}3 meals, mace, lantern, Alether`],
  ["The Prisoners of Time", "sands-of-time", 6, `${LATER}3 meals, mace, lantern`],
  ["The Masters of Darkness", "overlord-helm", 6, `${LATER}4 meals, mace, lantern, quarterstaff, axe`],
  ["The Plague Lords of Ruel", "plague-doctor-profile", 5, THIRTEEN_TO_FIFTEEN],
  ["The Captives of Kaag", "imprisoned", 5, THIRTEEN_TO_FIFTEEN],
  ["The Darke Crusade", "knight-banner", 5, THIRTEEN_TO_FIFTEEN],
  ["The Legacy of Vashna", "sacrificial-dagger", 4, `${LATER}2 meals, axe, quarterstaff`],
  ["The Deathlord of Ixia", "death-skull", 4, `${LATER}2 meals, axe, broadsword`],
  ["Dawn of the Dragons", "wyvern", 4, `${LATER}2 meals, axe, quarterstaff`],
  ["Wolf’s Bane", "wolf-howl", 4, `${LATER}2 meals, axe, broadsword`],
  ["The Curse of Naar", "daemon-skull", 4, `${LATER}2 meals, axe, quarterstaff, broadsword`],
];

const KITS: Record<number, ItemFacts[]> = {
  1: [...things("axe"), MAP],
  2: [MAP, special("Seal of Hammerdal")],
  11: [],
};
const MEALS: Record<number, number> = { 1: 1, 11: 2 };

const CROSSING =
  "Crystal Star Pendant, Sommerswerd, Silver Helm, Dagger of Vashna, Silver Bracers, Jewelled Mace, Silver Bow of Duadon, Helshezag, Kagonite Chainmail, Korlinium Scabbard";

function arrivalIn(number: number): Arrival {
  const leaves = [MAP.name];
  if (number === 11) return { leaves, refill: false, emptyHanded: true };
  return {
    leaves,
    refill: true,
    money: true,
    ...(number === 13 && { only: { group: SPECIAL, names: CROSSING.split(", ") } }),
  };
}

const nameOf = (number: number): string | undefined =>
  TITLES[number - 1] && `Lone Wolf ${number}: ${TITLES[number - 1]?.[0]}`;

export const LONE_WOLF: Book[] = TITLES.map(([title, cover, picks, from], place) => {
  const number = place + 1;
  const isGrand = number > 12;
  const { choices, bonuses } = isGrand ? GRAND_LORE : number > 5 ? MAGNAKAI_LORE : KAI_LORE;
  const equipment: Choice = {
    name: number === 1 ? "Your find" : "Equipment",
    picks,
    options: things(from),
    ...(number === 1 && { random: true }),
  };
  const rules: RuleSet = {
    name: nameOf(number) as string,
    edition: EDITION,
    scores: [
      capped("Combat Skill", isGrand ? "1d10+25" : "1d10+10"),
      capped("Endurance", isGrand ? "1d10+30" : "1d10+20"),
      counter(GOLD, isGrand ? "1d10+20" : number === 1 ? "1d10" : "1d10+10"),
    ],
    meals: { count: MEALS[number] ?? 0, restores: 0, missed: 3 },
    table: true,
    damage: 2,
    laser: null,
    woundTest: null,
    escapeCost: 0,
    together: false,
    kit: KITS[number] ?? [MAP],
    choices: [...choices, equipment],
    known: KNOWN,
    bonuses,
    limits: [
      { of: WEAPONS, most: 2 },
      { of: UNGROUPED, most: isGrand ? 10 : 8 },
      { of: GOLD, most: 50 },
      ...(number >= 8 ? [{ of: SPECIAL, most: 12 }] : []),
    ],
    next: nameOf(number + 1),
    arrival: number > 1 ? arrivalIn(number) : undefined,
    notes: [
      "Weapons, armour and potions are known by name when you add them.",
      ...(number >= 5
        ? ["To store a thing at the monastery, take it off and give it the group Monastery."]
        : []),
      ...(number === 13
        ? [
            "A hero from book 12 keeps their scores. If your copy offers new rolls or a rise, correct them on the sheet.",
          ]
        : []),
    ],
  };
  const doubts = [
    ...(number > 1
      ? ["Both sources refill Endurance between books, though neither quotes a rule for it."]
      : []),
    ...(number === 6 ? ["One source lets only 13 named Special Items into this book."] : []),
    ...(isGrand ? ["One source keeps the −4 for fighting unarmed."] : []),
  ];
  return { series: "Lone Wolf", number, title, cover, doubts, rules: copyOf(rules) };
});
