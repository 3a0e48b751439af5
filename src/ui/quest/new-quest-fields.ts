import { batch, type Signal, signal } from "@preact/signals";
import type { Roll } from "../../rules/dice/roll.ts";
import { isSame } from "../../rules/edits.ts";
import { LIMITS, type Range } from "../../rules/limits.ts";
import { rollAside } from "../../rules/narrator.ts";
import type { ItemFacts } from "../../rules/pack/item.ts";
import { rollInitial, startingRange } from "../../rules/quest/attempts.ts";
import { PROTEUS_11, QUEST_LIMITS, type RuleSet, type ScoreRule } from "../../rules/quest/rule-set.ts";
import { watched } from "../../state/watched.ts";
import { type Field, linesField, optionalNumberField, textField } from "../forms/field.ts";
import { figureField } from "../forms/figures.ts";
import { itemLinesField } from "../pack/item-lines.ts";
import { ruleSets } from "./rule-sets/rule-sets.ts";

interface Rolled {
  id: string;
  rules: RuleSet;
  scores: { value: number; rolls: Roll[] }[];
}

export interface ScoreFields {
  initial: Field<number>;
  current: Field<number>;
}

export interface NewQuestFields {
  items: Field<ItemFacts[]>;
  secrets: Field<string[]>;
  rolled: Signal<Rolled>;
  /** As many as any rule set has. */
  scores: ScoreFields[];
  name: Field<string>;
  isCopy: Signal<boolean>;
  meals: Field<number>;
  section: Field<number | null>;
}

const rolledFor = (id: string, rules: RuleSet): Rolled => ({
  id,
  rules,
  scores: rules.scores.map((rule, index) => {
    const { value, rolls } = rollAside((narrator) => rollInitial(narrator, rule, index));
    return { value, rolls };
  }),
});

function scoreFields(rolled: Signal<Rolled>, index: number): ScoreFields {
  const rule = (): ScoreRule => rolled.value.rules.scores[index] ?? rolled.value.rules.scores[0];
  const range: Range = watched(() => startingRange(rule(), index));
  const initial = figureField(() => rolled.value.scores[index]?.value ?? range.min, range);
  const current = figureField(() => initial.value, range).unless(
    (value) => rule().capped && initial.parsed.ok && value > initial.value && "This cannot be above Initial.",
  );
  return { initial, current };
}

export function newQuestFields(): NewQuestFields {
  const rolled = signal(rolledFor(PROTEUS_11.name, PROTEUS_11));
  return {
    rolled,
    scores: Array.from({ length: QUEST_LIMITS.scores }, (_, index) => scoreFields(rolled, index)),
    name: textField("My quest"),
    isCopy: signal(false),
    meals: figureField(() => rolled.value.rules.meals.count, LIMITS.count),
    section: optionalNumberField(null, QUEST_LIMITS.section),
    items: itemLinesField(),
    secrets: linesField(),
  };
}

/** Rolls for this rule set, over whatever scores were there. */
export function rollFor({ rolled, scores }: NewQuestFields, id: string, rules: RuleSet): void {
  batch(() => {
    rolled.value = rolledFor(id, rules);
    for (const { initial, current } of scores) for (const field of [initial, current]) field.set();
  });
}

/** Keeps the form on a rule set that exists, as it now stands. Gives the name of one that has been deleted. */
export function followShelf(fields: NewQuestFields): string | undefined {
  const { id, rules } = fields.rolled.peek();
  const kept = ruleSets().find((each) => each.id === id)?.value;
  if (!kept) rollFor(fields, PROTEUS_11.name, PROTEUS_11);
  else if (!isSame(kept.scores, rules.scores)) rollFor(fields, id, kept);
  else if (!isSame(kept, rules)) fields.rolled.value = { ...fields.rolled.peek(), rules: kept };
  return kept ? undefined : rules.name;
}
