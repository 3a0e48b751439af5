import { copyOf } from "../../edits.ts";
import { type Deed, type ItemFacts } from "../../pack/item.ts";
import { type Choice, type RuleSet, type ScoreRule } from "../rule-set.ts";
import { type Way, type WoundTest } from "../way.ts";
import { type Ask, type Book, capped, counter, EDITION, MEALS_ASKED, RESTORES_ASKED, thing } from "./book.ts";
/* What most Fighting Fantasy books share, and the parts from which each is described. */

export const SKILL = capped("Skill", "1d6+6", { test: { dice: 2, cost: 0 } });
export const STAMINA = capped("Stamina", "2d6+12");
export const LUCK = capped("Luck", "1d6+6", { test: { dice: 2, cost: 1 } });

export const LUCK_TEST: WoundTest = {
  score: "Luck",
  dealt: { lucky: 4, unlucky: 1 },
  taken: { lucky: 1, unlucky: 3 },
};

export const USUAL_ROUND: Way = {
  damage: 2,
  laser: null,
  woundTest: LUCK_TEST,
  escapeCost: 2,
  together: false,
};

export const CLASSIC_FIGHTING_FANTASY: RuleSet = {
  name: "Classic Fighting Fantasy",
  edition: EDITION,
  scores: [SKILL, STAMINA, LUCK, counter("Gold", "0")],
  meals: { count: 10, restores: 4 },
  ...USUAL_ROUND,
};

function potion(picks: number, doses: number): Choice {
  const refill = (score: string): Deed => ({ kind: "refill", score });
  const of = (name: string, ...use: Deed[]): ItemFacts =>
    thing(`Potion of ${name}`, { use, notInFights: true });
  const options = [
    of("Skill", refill("Skill")),
    of("Strength", refill("Stamina")),
    of("Fortune", { kind: "raise", score: "Luck", amount: "1" }, refill("Luck")),
  ];
  return { name: "Potion", picks, doses, options };
}

export const USUAL_KIT = ["Sword", "Leather armour", "Lantern"].map((name) => thing(name, { lasts: true }));

/** "?" is where no source says, and "0?" where only a weak one does. */
type Start = [
  meals: [count: number, restores: number] | "none" | "?",
  money: number | `${number}d6${string}` | "0?" | "?",
  doses: number | "none" | "?" | "doses?",
];

interface Particulars
  extends Partial<Omit<RuleSet, "scores" | "meals">>,
    Pick<Book, "asks" | "doubts" | "typed"> {
  /** In place of the usual three. */
  scores?: RuleSet["scores"];
  /** After them. */
  more?: ScoreRule[];
  money?: string;
  meals?: Partial<RuleSet["meals"]>;
}

const POTIONS_ASKED: Ask = { label: "Potions to choose", path: ["choices", 0, "picks"], answer: "number" };

export function book(
  number: number | undefined,
  name: string,
  cover: string,
  [food, coins, doses]: Start,
  particulars: Particulars = {},
): Book {
  const {
    scores = [SKILL, STAMINA, LUCK],
    more = [],
    money = "Gold",
    meals,
    choices = [],
    asks = [],
    doubts = [],
    typed = [],
    ...rest
  } = particulars;
  const [count, restores] = typeof food === "string" ? [0, 0] : food;
  const dosesAsked: Ask = {
    label: "Doses in a potion",
    path: ["choices", 0, "doses"],
    answer: "number",
    ...(doses !== "doses?" && { usual: String(doses === "?" ? 1 : doses) }),
  };
  const potions =
    doses === "none" ? [] : [potion(doses === "?" ? 0 : 1, typeof doses === "number" ? doses : 1)];
  return {
    series: "Fighting Fantasy",
    number,
    cover,
    asks: [
      ...(food === "?" ? [MEALS_ASKED, RESTORES_ASKED] : []),
      ...(doses === "?" ? [POTIONS_ASKED] : []),
      ...(doses === "none" ? [] : [dosesAsked]),
      ...asks,
    ],
    typed: coins === "?" ? [money, ...typed] : typed,
    doubts: [
      ...doubts,
      ...(coins === "0?" ? ["Only one weak source says that you start with no money."] : []),
    ],
    rules: copyOf({
      ...CLASSIC_FIGHTING_FANTASY,
      name,
      scores: [...scores, ...more, counter(money, String(coins).replace(/^0?\?$/, "0"))] as RuleSet["scores"],
      meals: { count, restores, ...meals },
      kit: USUAL_KIT,
      choices: potions.length + choices.length > 0 ? [...potions, ...choices] : undefined,
      ...rest,
    }),
  };
}

export const TEN: Start[0] = [10, 4];

export const NO_KIT = { kit: undefined };

/** Things that are known, and never used up. */
export const skills = (group: string, names: string): ItemFacts[] =>
  names.split(", ").map((name) => thing(name, { group, lasts: true }));
