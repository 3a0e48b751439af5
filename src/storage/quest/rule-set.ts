import * as v from "valibot";
import { KILLED } from "../../rules/pack/nature.ts";
import { faultsInPlay } from "../../rules/quest/books/rule-list.ts";
import { COLUMNS, type Losses, PICKS, tableOf } from "../../rules/quest/fight/combat-table.ts";
import { RULE_SET, type RuleSet } from "../../rules/quest/rule-set.ts";
import { ID } from "../../rules/shapes/ids.ts";
import { type Collection } from "../game.ts";
import { list, name, type Schema } from "../schema/basics.ts";
import { wound } from "../schema/pack.ts";
import { schemaOf } from "../schema/shapes.ts";
import { type OldRules, rulesInFormat4 } from "./rules-format-4.ts";

export const shapedRuleSet = schemaOf(RULE_SET) as Schema<RuleSet>;

/** A stored rule may name a score or a thing that has gone, as play passes over those. */
export const ruleSet: Schema<RuleSet> = v.pipe(
  shapedRuleSet,
  // It names one of the app's files.
  v.check(({ cover }) => !cover || ID.test(cover), "› cover must be the name of a picture"),
  v.check(
    (rules) => faultsInPlay(rules).length === 0,
    ({ input }) => faultsInPlay(input).map(({ path, says }) => `› ${path.join(" › ")} ${says}`)[0] ?? "",
  ),
);

export const RULE_SETS: Collection<RuleSet> = {
  kind: "ruleSet",
  noun: "Rule set",
  schema: ruleSet,
  isEarlier: (one, other) => one.edition < other.edition,
  migrations: { 4: (old: OldRules) => rulesInFormat4(old) },
  words: {
    start: "starts at",
    damage: "a wound does",
    together: "enemies attack all at once",
    woundTest: "test after a wound",
    rises: "counts up",
    below: "starts below Initial by",
    neverFalls: "never reduced",
    most: "at most",
    next: "the next book",
  },
};

const loss = v.union([wound, v.literal(KILLED)]);

export interface OwnTable {
  name: string;
  /** The series whose table it is, unless that is the usual one. */
  of?: string;
  cells: (Losses | null)[][];
}

/** There is one for each series that has its own, with that series' name for its id. */
export const COMBAT_TABLES: Collection<OwnTable> = {
  kind: "combatTable",
  noun: "Table",
  isPooled: true,
  schema: v.strictObject({
    name,
    of: v.optional(name),
    cells: list(
      list(v.nullable(v.strictObject({ theirs: v.nullable(loss), yours: loss })), PICKS, PICKS),
      COLUMNS.length,
      COLUMNS.length,
    ),
  }),
  blank: { name: "Combat Results Table", cells: tableOf(() => null) },
  words: { theirs: "enemy loses", yours: "you lose" },
};
