import * as v from "valibot";
import { LIMITS } from "../../rules/limits.ts";
import { QUEST_LIMITS, type RuleSet } from "../../rules/quest/rule-set.ts";
import { LIFE } from "../../rules/quest/state.ts";
import { folded } from "../../rules/words.ts";
import { type Collection } from "../game.ts";
import { distinct, flag, lines, list, name, obeying, type Schema, whole } from "../schema/basics.ts";
import { itemFields, notation } from "../schema/pack.ts";

export const damage = whole(QUEST_LIMITS.damage);
const item = v.strictObject(itemFields);
const items = list(item, QUEST_LIMITS.kit);

const scoreRule = obeying(
  v.strictObject({
    name,
    start: notation,
    capped: v.boolean(),
    test: v.nullable(
      v.strictObject({ dice: whole(QUEST_LIMITS.testDice), cost: damage, fatalUnder: v.optional(damage) }),
    ),
    rises: flag,
    below: v.optional(damage),
    neverFalls: flag,
  }),
  [({ rises, capped }) => !rises || capped, "cannot count up with no limit"],
);

export const ruleSet: Schema<RuleSet> = obeying(
  v.strictObject({
    name,
    scores: distinct(list(scoreRule, QUEST_LIMITS.scores, 2), "a name", (score) =>
      folded(score.name),
    ) as Schema<RuleSet["scores"]>,
    meals: v.strictObject({ count: whole(LIMITS.count), restores: damage, missed: v.optional(damage) }),
    damage,
    taken: v.optional(damage),
    doubleKills: flag,
    table: flag,
    laser: v.nullable(damage),
    woundTest: v.nullable(
      v.strictObject({
        score: name,
        dealt: v.strictObject({ lucky: damage, unlucky: damage }),
        taken: v.strictObject({ lucky: v.nullable(damage), unlucky: v.nullable(damage) }),
      }),
    ),
    escapeCost: damage,
    together: v.boolean(),
    kit: v.optional(items),
    known: v.optional(items),
    choices: v.optional(
      list(
        v.strictObject({
          name,
          picks: v.union([whole(QUEST_LIMITS.picks), name]),
          repeats: flag,
          options: items,
        }),
        QUEST_LIMITS.choices,
      ),
    ),
    limits: v.optional(
      list(
        v.strictObject({
          of: name,
          most: whole(QUEST_LIMITS.counter),
          without: v.optional(whole(LIMITS.modifier)),
        }),
        QUEST_LIMITS.choices,
      ),
    ),
    notes: v.optional(lines),
    unknown: v.optional(lines),
  }),
  [
    ({ woundTest, scores }) =>
      !woundTest || scores.some((score) => score.test && score.name === woundTest.score),
    "must test wounds on a score that can be tested",
  ],
  [
    ({ scores }) => !scores.slice(0, LIFE + 1).some(({ rises }) => rises),
    "cannot have a fighting or life score that counts up",
  ],
);

export const RULE_SETS: Collection<RuleSet> = {
  kind: "ruleSet",
  noun: "Rule set",
  schema: ruleSet,
  words: {
    start: "starts at",
    damage: "a wound does",
    together: "enemies attack all at once",
    table: "losses come from a table",
    woundTest: "test after a wound",
    rises: "counts up",
    below: "starts below Initial by",
    neverFalls: "never reduced",
    most: "at most",
  },
};
