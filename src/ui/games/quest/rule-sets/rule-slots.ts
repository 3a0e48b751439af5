import { LIMITS } from "../../../../rules/limits.ts";
import { bonusName } from "../../../../rules/pack/describe.ts";
import { BONUS_KINDS, type Bonus, PACK_LIMITS } from "../../../../rules/pack/item.ts";
import { parseText, parseWholeNumber } from "../../../../rules/parse.ts";
import { rejected, understood } from "../../../../rules/parsed.ts";
import { LUCK_TEST } from "../../../../rules/quest/books/classic.ts";
import { KINDS } from "../../../../rules/quest/fight/round.ts";
import { WOUND_SIDES, type WoundSide } from "../../../../rules/quest/fight/wound-test.ts";
import {
  type Choice,
  QUEST_LIMITS,
  type RuleSet,
  type ScoreRule,
  scoreIndex,
  UNGROUPED,
} from "../../../../rules/quest/rule-set.ts";
import { LIFE } from "../../../../rules/quest/state.ts";
import { FORCES, type SpecialBlow, type Way } from "../../../../rules/quest/way.ts";
import { capitalised, sameName } from "../../../../rules/words.ts";
import { type Option } from "../../../kit/forms/choices.tsx";
import {
  linesField,
  numberField,
  optionalNumberField,
  parseDamage,
  parseDice,
  textField,
} from "../../../kit/forms/field.ts";
import {
  choiceSlot,
  fieldSlot,
  having,
  listSlot,
  namesSlot,
  numberSlot,
  optional,
  parsedSlot,
  type Slot,
  switchSlot,
  textSlot,
} from "../../../kit/forms/Slots.tsx";
import { thingsSlot } from "./KitList.tsx";
import { BLOW_NAMES } from "./sentences.ts";

/* The fields of each rule's small editor. */

const { damage: SMALL, picks: PICKS_RANGE, testDice, counter: ANY } = QUEST_LIMITS;
const rare = <T>(...slots: Slot<T>[]): Slot<T>[] => having({ rare: true }, ...slots);

const scoresOf = ({ scores }: RuleSet, none?: string): Option<string | undefined>[] => [
  ...(none ? [[undefined, none] as const] : []),
  ...scores.map(({ name }) => [name, name] as const),
];

export function scoreSlots({ scores }: RuleSet, index: number): Slot<ScoreRule>[] {
  const isTaken = (name: string): boolean =>
    scores.some((other, place) => place !== index && sameName(other.name, name));
  const isTested = ({ test }: ScoreRule): unknown => test;
  return [
    fieldSlot<string>("name", "Score name", (name) =>
      textField(name).unless((typed) => isTaken(typed) && "Two scores have this name."),
    ),
    parsedSlot("start", "Starts at", parseDice, { placeholder: "1d6+6, or 12" }),
    switchSlot("capped", "Gains stop at its Initial", true, false),
    switchSlot("test", "It can be tested", { dice: 2, cost: 0 }, null),
    ...having(
      { shown: isTested },
      fieldSlot<number>("test.dice", "Dice in a test", (dice = 2) => numberField(dice, testDice)),
      fieldSlot<number>("test.cost", "Each test costs", (cost = 0) => numberField(cost, SMALL)),
    ),
    ...having(
      { shown: isTested, rare: true },
      numberSlot("test.fatalUnder", "A failed test kills when it is under", SMALL, "Never"),
      switchSlot("test.initial", "Tests use its Initial"),
    ),
    ...having<ScoreRule>(
      { shown: ({ capped }) => capped, rare: true },
      numberSlot("below", "Starts below Initial by", SMALL, "0"),
      ...(index > LIFE ? [switchSlot("rises", "It counts up from 0, and kills at its Initial")] : []),
    ),
    ...(index === LIFE
      ? []
      : rare(
          switchSlot("neverFalls", "It is never reduced"),
          switchSlot("fatalAtZero", "0 is death"),
          numberSlot("heals", "Each point gained heals", SMALL, "Nothing"),
        )),
  ];
}

export const MARK_SLOTS = [
  numberSlot("at", "When it reaches", ANY),
  numberSlot("turnTo", "Turn to", QUEST_LIMITS.section, "Nowhere"),
  textSlot("says", "It says", "Nothing more", LIMITS.lineLength),
];

/** A way to fight, with its kind as one value. */
export type EditedWay = Omit<Way, "kind"> & { kind?: keyof typeof KINDS };

const lossesSlot = (force: string): Slot =>
  listSlot(`losses.${force}`, `Losses on 1 to 6 if ${force} (yours below 0)`, (text) =>
    parseWholeNumber(text, LIMITS.modifier),
  );

export function waySlots(rules: RuleSet, isNamed: boolean): Slot<EditedWay>[] {
  const is =
    (...kinds: string[]) =>
    ({ kind = "opposed" }: EditedWay): boolean =>
      kinds.includes(kind);
  const wounds = is("opposed", "shooting");
  const hasLuck = (way: EditedWay): unknown => wounds(way) && way.woundTest;
  const tested = rules.scores
    .filter(({ test }) => test)
    .sort((a, b) => (b.test?.cost ?? 0) - (a.test?.cost ?? 0));
  const luckSlot = (side: WoundSide, how: "lucky" | "unlucky"): Slot =>
    fieldSlot<number | null>(
      `woundTest.${side}.${how}`,
      `Wound ${side} if ${how}`,
      (from = LUCK_TEST[side][how]) => (side === "taken" ? optionalNumberField : numberField)(from, SMALL),
    );
  return [
    ...(isNamed ? [textSlot("wayName", "Its name")] : []),
    choiceSlot(
      "kind",
      "Kind of fight",
      Object.entries(KINDS).map(([kind, { name }]) => [kind === "opposed" ? undefined : kind, name]),
    ),
    ...having(
      { shown: wounds, stays: true },
      parsedSlot("damage", "A wound does", parseDamage, { hint: "2, 1d6, or K to kill" }),
    ),
    ...having(
      { shown: wounds },
      parsedSlot("taken", "A wound to you does", parseDamage, optional("The same")),
    ),
    ...having(
      { shown: is("shooting") },
      fieldSlot<number>("shot.dice", "Dice in a shot", (dice = 2) => numberField(dice, testDice)),
      switchSlot("shot.equal", "An equal total hits too"),
      choiceSlot("shot.save", "A hit on you can be stopped by", scoresOf(rules, "Nothing")),
    ),
    ...having({ shown: is("skirmish") }, ...FORCES.map(lossesSlot)),
    ...having(
      { shown: is("opposed"), stays: true },
      switchSlot("together", "Enemies attack all at once", true, false),
    ),
    ...(tested[0]
      ? having(
          { shown: wounds },
          switchSlot("woundTest", "A test can shift a wound", { ...LUCK_TEST, score: tested[0].name }, null),
        )
      : []),
    ...having(
      { shown: hasLuck, rare: true },
      choiceSlot(
        "woundTest.score",
        "The score tested",
        tested.map(({ name }) => [name, name]),
      ),
      ...WOUND_SIDES.flatMap((side) => [luckSlot(side, "lucky"), luckSlot(side, "unlucky")]),
    ),
    ...having(
      { shown: is("opposed", "shooting", "table"), rare: true },
      choiceSlot("skill", "You roll with", scoresOf(rules, "The first score")),
      choiceSlot("life", "Wounds come off", scoresOf(rules, "The second score")),
    ),
    ...having(
      { shown: wounds, rare: true },
      switchSlot("byWeapon", "The weapon in hand gives your damage"),
      numberSlot("knockout", "Losing this much is a knockout", SMALL, "Never"),
      numberSlot("beatenAt", "An enemy gives in at", SMALL, "0"),
      ...(rules.roster
        ? [
            choiceSlot("members", rules.roster.name, [
              [undefined, "Take no part"],
              ["beside", "Fight beside you"],
              ["ridden", "You ride in one"],
            ]),
          ]
        : []),
    ),
    ...having(
      { shown: is("opposed"), rare: true },
      numberSlot("laser", "Winning the first round does", SMALL, "The usual", null),
      choiceSlot("highest", "Of several at once", [
        [undefined, "Each can wound"],
        ["nobody", "Only the highest, and nobody in a tie"],
        ["each", "Only the highest, and each in a tie"],
      ]),
      ...(rules.doubleKills ? [switchSlot("doubleKills", "Your double kills")] : []),
    ),
    ...having(
      { shown: is("shooting"), rare: true },
      switchSlot("shot.shields", "A hit does more through weak shields"),
      choiceSlot(
        "edge",
        "Who fires first",
        scoresOf(rules, "You").map(([name, words]) => [name, name ? `The higher ${words}` : words]),
      ),
    ),
    ...rare(
      numberSlot("escapeCost", "Escaping costs", SMALL),
      switchSlot("noEscape", "There is no escape"),
      switchSlot("fatal", "To lose is to die"),
    ),
  ];
}

const WHEN_SLOTS = [
  namesSlot("when.holding", "Only if you have", "Anything"),
  textSlot("when.inHand", "Only with this in hand", "Anything"),
  textSlot("when.against", "Only against", "Anyone"),
  ...rare(
    textSlot("when.unless", "Unless the enemy is", "Anything"),
    switchSlot("when.unarmed", "Only unarmed"),
    textSlot("when.group", "Only with things of the group", "Any"),
    numberSlot("when.atLeast", "At least so many", PACK_LIMITS.count, "1"),
    numberSlot("when.above", "Only while life is above", QUEST_LIMITS.score, "0"),
  ),
];

export const BLOW_SLOTS: Slot<SpecialBlow>[] = [
  choiceSlot("blow", "The blow", Object.entries(BLOW_NAMES)),
  ...having<SpecialBlow>(
    { shown: ({ blow }) => blow === "firstStrike" || blow === "extraAttack" },
    numberSlot("amount", "Its damage, or the least roll", SMALL),
  ),
  ...WHEN_SLOTS,
];

export const bonusSlots = (rules: RuleSet): Slot<Bonus>[] => [
  textSlot("name", "Its name"),
  numberSlot("amount", "Bonus", LIMITS.modifier),
  choiceSlot(
    "to",
    "Added to",
    BONUS_KINDS.map((to) => [to, capitalised(bonusName({ to, score: "a score" }).replace(/^to /, ""))]),
  ),
  ...having<Bonus>({ shown: ({ to }) => to === "score" }, choiceSlot("score", "Score", scoresOf(rules))),
  ...WHEN_SLOTS,
  ...rare(
    switchSlot("each", "Once for each from that many on"),
    textSlot("best", "Only the best counts, of those marked", "Nothing"),
    numberSlot("costs", "Life for each round", SMALL, "0"),
  ),
];

export const MEAL_SLOTS = [
  numberSlot("count", "Meals", LIMITS.count),
  numberSlot("restores", "A meal restores", SMALL),
  numberSlot("missed", "A missed meal costs", SMALL, "0"),
  ...rare(
    listSlot(
      "offers",
      "Each section offers one of",
      (text) => parseWholeNumber(text, SMALL),
      "Always the same",
    ),
    switchSlot("inFights", "They can be eaten in a fight"),
  ),
];

export const choiceSlots = (rules: RuleSet): Slot<Choice>[] => [
  textSlot("name", "Choice name"),
  parsedSlot<string | number>(
    "picks",
    "Picks",
    (text) => {
      const score = rules.scores[scoreIndex(rules, text.trim())];
      const count = parseWholeNumber(text, PICKS_RANGE);
      return score
        ? understood(score.name)
        : count.ok
          ? count
          : rejected("Give a number, or the name of a score.");
    },
    { placeholder: "A number, or a score" },
  ),
  switchSlot("repeats", "The same one can be picked again"),
  thingsSlot(rules, "options", "Options"),
  ...rare(
    numberSlot("doses", "Doses in each", SMALL, "1"),
    textSlot("needs", "Only for a hero who has", "Anything"),
    numberSlot("veteran", "Picks for one who brings some", PICKS_RANGE, "The same"),
    switchSlot("random", "The dice choose"),
    switchSlot("later", "It is made during the story"),
  ),
];

export const LIMIT_SLOTS = [
  parsedSlot("of", "Limit on", (text) => parseText(text, LIMITS.nameLength, true), {
    hint: `${UNGROUPED}, a group, or a counter`,
  }),
  numberSlot("most", "At most", ANY),
  ...rare(
    numberSlot("without", "Added to fight rolls with none", LIMITS.modifier, "0"),
    switchSlot("mealsApart", "Meals take no room"),
  ),
];

export const ROSTER_SLOTS = [
  textSlot("name", "What they are called"),
  textSlot("life", "Their life score"),
  textSlot("skill", "Their fighting score", "None"),
  numberSlot("replacement", "A replacement’s is lower by", SMALL, "No replacements"),
];

export const MEMBER_SLOTS = [
  textSlot("name", "Name"),
  parsedSlot("life", "Life", parseDice, { placeholder: "2d6+12, or 50" }),
  parsedSlot("skill", "Fighting score", parseDice, optional("None")),
  numberSlot("modifier", "Added in a fight", LIMITS.modifier, "0"),
];

export const TICK_SLOTS = [
  textSlot("name", "List name"),
  namesSlot("boxes", "Its boxes, with commas between"),
];

export const castingSlots = (rules: RuleSet): Slot[] => [
  choiceSlot("score", "Paid in", scoresOf(rules)),
  listSlot("costs", "What a spell may cost", (text) => parseWholeNumber(text, SMALL)),
];

export const SERIES_SLOTS: Slot<RuleSet>[] = [
  textSlot("next", "The next book’s exact name", "None"),
  choiceSlot("arrival.refill", "A hero who arrives from the book before", [
    [undefined, "Is asked whether life is refilled"],
    [true, "Has life refilled"],
    [false, "Keeps their wounds"],
  ]),
  switchSlot("arrival.money", "They get a new hero’s money too"),
  switchSlot("arrival.emptyHanded", "They get no kit"),
  namesSlot("arrival.leaves", "They leave behind", "Nothing"),
  ...rare(
    textSlot("arrival.only.group", "Of the group", "None"),
    namesSlot("arrival.only.names", "They bring only", "All"),
  ),
];

export const NOTE_SLOTS = [
  fieldSlot<string[]>("notes", "Notes, one to a line", (notes) => linesField(notes), { lines: 4 }),
];
