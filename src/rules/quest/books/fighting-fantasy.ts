import { type Deed, type ItemFacts } from "../../pack/item.ts";
import { type Choice, type RuleSet, type ScoreRule, type WoundTest } from "../rule-set.ts";
import { type Ask, type Book, capped, counter, RESTORES_ASKED, SECOND_HAND, thing } from "./book.ts";

const series = "Fighting Fantasy";

const SKILL = capped("Skill", "1d6+6", { test: { dice: 2, cost: 0 } });
const STAMINA = capped("Stamina", "2d6+12");
const LUCK = capped("Luck", "1d6+6", { test: { dice: 2, cost: 1 } });
export const LUCK_TEST: WoundTest = {
  score: "Luck",
  dealt: { lucky: 4, unlucky: 1 },
  taken: { lucky: 1, unlucky: 3 },
};

const scores = (gold: number, ...more: ScoreRule[]): RuleSet["scores"] => [
  SKILL,
  STAMINA,
  LUCK,
  ...more,
  counter("Gold", String(gold)),
];

export const CLASSIC_FIGHTING_FANTASY: RuleSet = {
  name: "Classic Fighting Fantasy",
  scores: scores(0),
  meals: { count: 10, restores: 4 },
  damage: 2,
  laser: null,
  woundTest: LUCK_TEST,
  escapeCost: 2,
  together: false,
};

const NO_MEALS = { meals: { count: 0, restores: 0 } };
const GOLD_UNSURE = "Only one weak source says that you start with no gold.";

/** For a book whose gold no source gives. */
const askingGold = (book: Book): Book => ({
  ...book,
  typed: "Gold",
  rules: {
    ...book.rules,
    notes: [
      "No source gives the gold that you start with. Look it up, and enter it as you make the sheet.",
      ...(book.rules.notes ?? []),
    ],
  },
});

function potion(each: number): Choice[] {
  const refill = (score: string): Deed => ({ kind: "refill", score });
  const of = (name: string, ...use: Deed[]): ItemFacts =>
    thing(`Potion of ${name}`, { use, doses: each > 1 ? { each, gone: 0 } : undefined });
  const options = [
    of("Skill", refill("Skill")),
    of("Strength", refill("Stamina")),
    of("Fortune", { kind: "raise", score: "Luck", amount: "1" }, refill("Luck")),
  ];
  return [{ name: "Potion", picks: 1, options }];
}

/** Spells that are used up. Those among `halving` give back half the Initial of the score that they are named for. */
const spells = (names: string, halving: string[]): ItemFacts[] =>
  names.split(", ").map((name) =>
    thing(name, {
      group: "Spells",
      use: halving.includes(name) ? [{ kind: "half", score: name }] : undefined,
      note: name === "Skill" && !halving.includes(name) ? "Change your Skill as the book says." : undefined,
    }),
  );

const paid = (cost: number, names: string, note?: string): ItemFacts[] =>
  names.split(", ").map((name) =>
    thing(name, {
      group: "Spells",
      lasts: true,
      note,
      use: cost ? [{ kind: "pay", score: "Stamina", amount: String(cost) }] : [],
    }),
  );

const book = (name: string, changes: Partial<RuleSet>, notes: string[], asks?: Ask[]): Book => ({
  series,
  asks,
  rules: { ...CLASSIC_FIGHTING_FANTASY, name, ...changes, notes: [...notes, SECOND_HAND] },
});

const usual = (name: string, ...notes: string[]): Book =>
  book(name, { choices: potion(1) }, [...notes, GOLD_UNSURE]);

export const FIGHTING_FANTASY: Book[] = [
  {
    series,
    rules: CLASSIC_FIGHTING_FANTASY,
    earlier: {
      rules: { ...CLASSIC_FIGHTING_FANTASY, scores: [{ ...SKILL, test: null }, STAMINA, LUCK] },
      lacks: "Test your Skill and gold",
    },
  },
  book("The Warlock of Firetop Mountain", { choices: potion(2) }, [
    "One source says to eat one meal at a time, and only where a section allows.",
    GOLD_UNSURE,
  ]),
  book(
    "The Citadel of Chaos",
    {
      ...NO_MEALS,
      scores: scores(0, capped("Magic", "2d6+6")),
      choices: [
        {
          name: "Spells",
          picks: "Magic",
          repeats: true,
          options: spells(
            "Creature Copy, ESP, Fire, Fool’s Gold, Illusion, Levitation, Luck, Shielding, Skill, Stamina, Strength, Weakness",
            ["Luck", "Stamina"],
          ),
        },
      ],
    },
    [
      "One source says that the Luck and Stamina spells give back half the Initial. None says what the Skill spell gives, so change that score yourself.",
      GOLD_UNSURE,
    ],
  ),
  book("The Forest of Doom", { scores: scores(30), choices: potion(1) }, [
    "Your gold buys magic items at the start.",
    "The sources differ: one has Skill 1d6+5, no meals and two doses.",
  ]),
  book("City of Thieves", { scores: scores(30), choices: potion(1) }, [
    "Some enemies attack together: choose All at once for those.",
  ]),
  usual("Deathtrap Dungeon"),
  usual("Island of the Lizard King"),
  askingGold(
    book(
      "Scorpion Swamp",
      {
        ...NO_MEALS,
        choices: [
          {
            name: "Spells",
            picks: 6,
            repeats: true,
            options: spells(
              "Skill, Stamina, Luck, Fire, Ice, Illusion, Friendship, Growth, Bless, Fear, Withering, Curse",
              ["Skill", "Stamina", "Luck"],
            ),
          },
        ],
      },
      [
        "Your patron sets the spells, so you can choose them later, on the sheet. One source says that the good one gives 6 picks from the first nine. The last three are probably the evil one’s.",
        "One source says that the Skill, Stamina and Luck spells give back half the Initial.",
      ],
      [{ label: "Spells from your patron", path: ["choices", 0, "picks"], answer: "number", usual: "6" }],
    ),
  ),
  usual("Caverns of the Snow Witch"),
  askingGold(
    book(
      "House of Hell",
      {
        ...NO_MEALS,
        scores: [
          { ...SKILL, below: 3 },
          STAMINA,
          LUCK,
          capped("Fear", "1d6+6", { rises: true }),
          counter("Gold", "0"),
        ],
      },
      [
        "You start unarmed, so Skill is 3 below Initial. Give each weapon that you find a bonus to Skill.",
        "The sources differ: one starts Fear at its limit, and one rolls 2d6 for the magazine’s version.",
      ],
    ),
  ),
  usual(
    "Talisman of Death",
    "One source says that some deaths send you back to an earlier point. A bookmark does that.",
  ),
  book(
    "Temple of Terror",
    {
      scores: scores(25),
      choices: [
        {
          name: "Spells",
          picks: 4,
          options: [
            ...paid(0, "Create Water"),
            ...paid(1, "Creature Sleep, Language, Read Symbols"),
            ...paid(1, "Fire", "Sometimes costs 1 more"),
            ...paid(2, "Detect Trap, Light, Magic Arrow, Open Door"),
            ...paid(3, "Jump"),
          ],
        },
      ],
    },
    [
      "The gold, and that spells can be cast again, each have one source. The sources differ on meals: one gives none.",
    ],
  ),
  book("Trial of Champions", NO_MEALS, [GOLD_UNSURE]),
  book(
    "Creature of Havoc",
    {
      ...NO_MEALS,
      taken: 1,
      escapeCost: 1,
      doubleKills: true,
      woundTest: { ...LUCK_TEST, taken: { lucky: null, unlucky: null } },
    },
    [GOLD_UNSURE],
    (["lucky", "unlucky"] as const).map((how) => ({
      label: `Your wound if ${how}`,
      path: ["woundTest", "taken", how],
      answer: "number",
    })),
  ),
  book(
    "Beneath Nightmare Castle",
    {
      ...NO_MEALS,
      scores: scores(0, capped("Willpower", "1d6+6", { test: { dice: 2, cost: 1, fatalUnder: 6 } })),
    },
    [GOLD_UNSURE],
    [
      {
        label: "Failing is fatal if Willpower is under 6",
        path: ["scores", 3, "test", "fatalUnder"],
        answer: [
          ["Before the point is lost", 6],
          ["After the point is lost", 7],
        ],
      },
    ],
  ),
  askingGold(
    book("Crypt of the Sorcerer", NO_MEALS, [
      "No source says whether the story opens with a gift of healing. Add any to your pack.",
    ]),
  ),
  book(
    "Sorcery! 1",
    {
      scores: scores(20),
      meals: { count: 2, restores: 0, missed: 3 },
      kit: [
        thing("Appeal to Libra", {
          note: "Or it lifts a curse or a disease, or does what a section offers",
          use: ["Skill", "Stamina", "Luck"].map((score) => ({ kind: "refill", score })),
        }),
      ],
    },
    [
      "A wizard learns spells by heart and pays for them in Stamina. No source lists them.",
      "The wizard’s dice, Libra, and the cost of a day without food each have one source.",
    ],
    [
      {
        label: "You are",
        path: ["scores", 0, "start"],
        answer: [
          ["A warrior", "1d6+6"],
          ["A wizard", "1d6+4"],
        ],
      },
      RESTORES_ASKED,
    ],
  ),
];
