import { type ItemFacts } from "../pack/item.ts";

export interface ScoreRule {
  name: string;
  /** Dice notation, or a plain number for a fixed score. */
  start: string;
  /** Gains stop at the Initial value. Counters such as gold are not capped. */
  capped: boolean;
  /** Failing a test while the score is under `fatalUnder` ends the game. */
  test: { dice: number; cost: number; fatalUnder?: number } | null;
  /** It counts up from 0, and reaching what was rolled is death. */
  rises?: true;
  /** It starts this far below its Initial. */
  below?: number;
  neverFalls?: true;
}

/** Things to choose from at the start of each attempt. */
export interface Choice {
  name: string;
  /** How many, or the name of the score that says. */
  picks: number | string;
  repeats?: true;
  options: ItemFacts[];
}

export const UNGROUPED = "Pack";

/** Going past it is only warned of. */
export interface CarryLimit {
  /** A group of items, a counter, or `UNGROUPED`, which counts meals too. */
  of: string;
  most: number;
  /** Added to fight rolls while there are none, as for being unarmed. */
  without?: number;
}

/** What an ordinary wound becomes once a score is tested after it. */
export interface WoundTest {
  score: string;
  dealt: { lucky: number; unlucky: number };
  /** It is not offered until both are known. */
  taken: { lucky: number | null; unlucky: number | null };
}

export interface RuleSet {
  name: string;
  /** The fighting score, the life score, then any others. */
  scores: [ScoreRule, ScoreRule, ...ScoreRule[]];
  /** `missed` is the life that going without one costs. */
  meals: { count: number; restores: number; missed?: number };
  damage: number;
  /** The damage of a wound that the player takes, in books where it differs. */
  taken?: number;
  /** A double on the player's dice kills the target outright. */
  doubleKills?: true;
  /** Every d10 is a pick from 0 to 9, and the losses of a round are read from the book's own table. */
  table?: true;
  kit?: ItemFacts[];
  choices?: Choice[];
  /** Things that need only their name to be added to the pack. */
  known?: ItemFacts[];
  limits?: CarryLimit[];
  /** What the player should know and the sheet does not apply, and how far the facts can be trusted. */
  notes?: string[];
  /** The facts that were asked for when the sheet was made, and left blank. */
  unknown?: string[];
  /** The damage for winning the first round, in books where it differs. */
  laser: number | null;
  woundTest: WoundTest | null;
  escapeCost: number;
  /** Several enemies attack all at once unless the story says otherwise. */
  together: boolean;
}

export const QUEST_LIMITS = {
  /** With `enemies`, this bounds the table that the exact odds fill. */
  score: { min: 0, max: 200 },
  enemies: 10,
  counter: { min: 0, max: 999_999 },
  damage: { min: 0, max: 99 },
  testDice: { min: 1, max: 10 },
  scores: 10,
  boosts: 20,
  kit: 50,
  choices: 10,
  picks: { min: 0, max: 200 },
  section: { min: 1, max: 9999 },
  exits: 50,
  events: 200,
  knownFights: 10,
  path: 5000,
  rewinds: 50,
  bookmarks: 50,
  sectionNote: 2000,
} as const;

export const PROTEUS_11: RuleSet = {
  name: "Proteus 11",
  scores: [
    { name: "Dexterity", start: "1d6+6", capped: true, test: null },
    { name: "Strength", start: "2d6+12", capped: true, test: null },
    { name: "Skill", start: "1d6+6", capped: true, test: { dice: 2, cost: 0 } },
  ],
  meals: { count: 6, restores: 5 },
  damage: 2,
  laser: 6,
  woundTest: null,
  escapeCost: 0,
  together: false,
};

export const usualTaken = ({ damage, taken }: RuleSet): number => taken ?? damage;
