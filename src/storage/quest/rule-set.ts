import * as v from "valibot";
import { LIMITS } from "../../rules/limits.ts";
import { KILLED } from "../../rules/pack/item.ts";
import { COLUMNS, type Losses, PICKS } from "../../rules/quest/fight/combat-table.ts";
import { waysOf } from "../../rules/quest/fight/ways.ts";
import { QUEST_LIMITS, type RuleSet } from "../../rules/quest/rule-set.ts";
import { LIFE } from "../../rules/quest/state.ts";
import { SPECIAL_BLOWS } from "../../rules/quest/way.ts";
import { folded } from "../../rules/words.ts";
import { type Collection } from "../game.ts";
import {
  counter,
  distinct,
  flag,
  lines,
  list,
  name,
  obeying,
  type Schema,
  text,
  whole,
} from "../schema/basics.ts";
import { bonusFields, damage, itemFields, notation, when, wound } from "../schema/pack.ts";

const { optional } = v;
const items = list(v.strictObject(itemFields), QUEST_LIMITS.kit);
const modifier = whole(LIMITS.modifier);
const picks = whole(QUEST_LIMITS.picks);
const few = <T>(item: Schema<T>, least = 0): Schema<T[]> => list(item, QUEST_LIMITS.choices, least);
const names = list(name, QUEST_LIMITS.kit);

const scoreRule = obeying(
  v.strictObject({
    name,
    start: notation,
    capped: v.boolean(),
    test: v.nullable(
      v.strictObject({
        dice: whole(QUEST_LIMITS.testDice),
        cost: wound,
        fatalUnder: optional(wound),
        initial: flag,
      }),
    ),
    rises: flag,
    below: optional(wound),
    neverFalls: flag,
    fatalAtZero: flag,
    marks: optional(
      few(
        v.strictObject({
          at: whole(QUEST_LIMITS.counter),
          says: optional(text(LIMITS.lineLength, 1)),
          turnTo: optional(whole(QUEST_LIMITS.section)),
        }),
      ),
    ),
    heals: optional(wound),
  }),
  [({ rises, capped }) => !rises || capped, "cannot count up with no limit"],
);

const lossRow = list(modifier, 6, 6);

const wayFields = {
  wayName: optional(name),
  kind: optional(v.picklist(["shooting", "skirmish", "oneStrike"])),
  table: flag,
  skill: optional(name),
  life: optional(name),
  damage,
  taken: optional(damage),
  byWeapon: flag,
  laser: v.nullable(wound),
  woundTest: v.nullable(
    v.strictObject({
      score: name,
      dealt: v.strictObject({ lucky: wound, unlucky: wound }),
      taken: v.strictObject({ lucky: v.nullable(wound), unlucky: v.nullable(wound) }),
    }),
  ),
  escapeCost: wound,
  noEscape: flag,
  together: v.boolean(),
  highest: optional(v.picklist(["nobody", "each"])),
  doubleKills: flag,
  specials: optional(few(v.strictObject({ blow: v.picklist(SPECIAL_BLOWS), amount: optional(wound), when }))),
  knockout: optional(wound),
  beatenAt: optional(wound),
  fatal: flag,
  members: optional(v.picklist(["beside", "ridden"])),
  edge: optional(name),
  shot: optional(
    v.strictObject({ dice: whole(QUEST_LIMITS.testDice), equal: flag, save: optional(name), shields: flag }),
  ),
  losses: optional(v.strictObject({ larger: lossRow, equal: lossRow, smaller: lossRow })),
};

const choice = v.strictObject({
  name,
  picks: v.union([picks, name]),
  repeats: flag,
  random: flag,
  later: flag,
  needs: optional(name),
  veteran: optional(picks),
  doses: optional(wound),
  options: items,
});

const roster = v.strictObject({
  name,
  skill: optional(name),
  life: name,
  members: distinct(
    list(
      v.strictObject({ name, skill: optional(notation), life: notation, modifier: optional(modifier) }),
      QUEST_LIMITS.members,
    ),
    "a name",
    (each) => folded(each.name),
  ),
  replacement: optional(wound),
});

export const ruleSet: Schema<RuleSet> = obeying<RuleSet>(
  v.strictObject({
    name,
    edition: optional(counter),
    scores: distinct(list(scoreRule, QUEST_LIMITS.scores, 2), "a name", (score) =>
      folded(score.name),
    ) as Schema<RuleSet["scores"]>,
    meals: v.strictObject({
      count: whole(LIMITS.count),
      restores: wound,
      missed: optional(wound),
      offers: optional(few(wound)),
      inFights: flag,
    }),
    ...wayFields,
    ways: optional(
      distinct(
        list(v.strictObject({ ...wayFields, wayName: name }), QUEST_LIMITS.ways),
        "a name",
        ({ wayName }) => wayName,
      ),
    ),
    roster: optional(roster),
    bonuses: optional(list(v.strictObject({ ...bonusFields, name }), QUEST_LIMITS.kit)),
    ticks: optional(few(v.strictObject({ name, boxes: names }))),
    casting: optional(v.strictObject({ score: name, costs: few(wound, 1) })),
    next: optional(name),
    arrival: optional(
      v.strictObject({
        refill: optional(v.boolean()),
        money: flag,
        emptyHanded: flag,
        leaves: optional(names),
        only: optional(v.strictObject({ group: name, names })),
      }),
    ),
    kit: optional(items),
    known: optional(items),
    choices: optional(few(choice)),
    limits: optional(
      few(
        v.strictObject({
          of: name,
          most: whole(QUEST_LIMITS.counter),
          without: optional(modifier),
          mealsApart: flag,
        }),
      ),
    ),
    notes: optional(lines),
    unknown: optional(lines),
  }),
  [
    (rules) =>
      waysOf(rules).every(
        ({ woundTest }) =>
          !woundTest || rules.scores.some((score) => score.test && score.name === woundTest.score),
      ),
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
    ways: "other ways to fight",
    wayName: "name",
    ticks: "tick lists",
    marks: "messages",
    next: "the next book",
  },
};

const loss = v.union([wound, v.literal(KILLED)]);

/** There is one, with the id `OWN_TABLE`. */
export const COMBAT_TABLES: Collection<{ name: string; cells: (Losses | null)[][] }> = {
  kind: "combatTable",
  noun: "Table",
  schema: v.strictObject({
    name,
    cells: list(
      list(v.nullable(v.strictObject({ theirs: loss, yours: loss })), PICKS, PICKS),
      COLUMNS.length,
      COLUMNS.length,
    ),
  }),
  words: { theirs: "enemy loses", yours: "you lose" },
};

export const OWN_TABLE = "lone-wolf";
