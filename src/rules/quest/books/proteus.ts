import { PROTEUS_11, type RuleSet, type ScoreRule } from "../rule-set.ts";
import { type Ask, type Book, capped, counter, MEALS_ASKED, RESTORES_ASKED } from "./book.ts";

const series = "Proteus";
const [DEXTERITY, STRENGTH, SKILL] = PROTEUS_11.scores as [ScoreRule, ScoreRule, ScoreRule];

const COVERS: Record<number, string> = {
  10: "visored-helm",
  13: "astronaut-helmet",
  14: "owl",
  15: "compass",
};

const issue = (number: number, changes: Partial<RuleSet>, asks: Ask[], ...doubts: string[]): Book => ({
  series,
  number,
  cover: COVERS[number] as string,
  asks,
  doubts,
  rules: {
    ...PROTEUS_11,
    name: `Proteus ${number}`,
    meals: { count: 0, restores: 0 },
    laser: null,
    ...changes,
  },
});

const FIVE_A_MEAL = { count: 0, restores: 5 };

export const PROTEUS: Book[] = [
  issue(10, { scores: [DEXTERITY, STRENGTH, capped("Valour", "12", { test: { dice: 2, cost: 0 } })] }, [
    MEALS_ASKED,
    RESTORES_ASKED,
  ]),
  { series, number: 11, cover: "energy-sword", rules: PROTEUS_11 },
  issue(
    13,
    { meals: FIVE_A_MEAL, laser: PROTEUS_11.laser },
    [
      ...[DEXTERITY, STRENGTH, SKILL].map(
        ({ name }, index): Ask => ({
          label: `Dice for ${name}`,
          path: ["scores", index, "start"],
          answer: "dice",
        }),
      ),
      MEALS_ASKED,
    ],
    "The sequel to no. 11. Its laser-sword and its Skill test are taken to work as they do there.",
  ),
  issue(14, { scores: [DEXTERITY, STRENGTH, { ...counter("Wisdom", "(1d6+1)/2"), neverFalls: true }] }, [
    MEALS_ASKED,
    RESTORES_ASKED,
  ]),
  issue(15, { scores: [DEXTERITY, STRENGTH], meals: FIVE_A_MEAL }, [MEALS_ASKED]),
];
