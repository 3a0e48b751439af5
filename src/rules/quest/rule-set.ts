export interface ScoreRule {
  name: string;
  /** Dice notation, or a plain number for a fixed score. */
  start: string;
  /** Gains stop at the Initial value. Counters such as gold are not capped. */
  capped: boolean;
  test: { dice: number; cost: number } | null;
}

/** What an ordinary wound becomes once a score is tested after it. */
export interface WoundTest {
  score: string;
  dealt: { lucky: number; unlucky: number };
  taken: { lucky: number; unlucky: number };
}

export interface RuleSet {
  name: string;
  /** The fighting score, the life score, then any others. */
  scores: [ScoreRule, ScoreRule, ...ScoreRule[]];
  meals: { count: number; restores: number };
  damage: number;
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

export const CLASSIC_FIGHTING_FANTASY: RuleSet = {
  name: "Classic Fighting Fantasy",
  scores: [
    { name: "Skill", start: "1d6+6", capped: true, test: null },
    { name: "Stamina", start: "2d6+12", capped: true, test: null },
    { name: "Luck", start: "1d6+6", capped: true, test: { dice: 2, cost: 1 } },
  ],
  meals: { count: 10, restores: 4 },
  damage: 2,
  laser: null,
  woundTest: { score: "Luck", dealt: { lucky: 4, unlucky: 1 }, taken: { lucky: 1, unlucky: 3 } },
  escapeCost: 2,
  together: false,
};

export const SHIPPED_RULE_SETS: readonly RuleSet[] = [PROTEUS_11, CLASSIC_FIGHTING_FANTASY];
