import { type Signal, signal } from "@preact/signals";
import { type VNode } from "preact";
import { LUCK_TEST } from "../../../../rules/quest/books/fighting-fantasy.ts";
import { type RuleSet } from "../../../../rules/quest/rule-set.ts";
import { bound, Select, Switch } from "../../../kit/forms/choices.tsx";
import { type Field } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { damageField, optionalDamageField, type ScoreDraft } from "./ScoreFields.tsx";

type Luck<T> = Record<"lucky" | "unlucky", Field<T>>;

export interface FightRulesDraft
  extends Record<"damage" | "escapeCost", Field<number>>,
    Record<"taken" | "laser", Field<number | null>>,
    Record<"together" | "doubleKills" | "table", Signal<boolean>> {
  dealtLuck: Luck<number>;
  takenLuck: Luck<number | null>;
}

export function fightRulesDraft(from: RuleSet): FightRulesDraft {
  const { dealt, taken } = from.woundTest ?? LUCK_TEST;
  return {
    damage: damageField(from.damage),
    taken: optionalDamageField(from.taken),
    laser: optionalDamageField(from.laser),
    escapeCost: damageField(from.escapeCost),
    together: signal(from.together),
    doubleKills: signal(from.doubleKills === true),
    table: signal(from.table === true),
    dealtLuck: { lucky: damageField(dealt.lucky), unlucky: damageField(dealt.unlucky) },
    takenLuck: { lucky: optionalDamageField(taken.lucky), unlucky: optionalDamageField(taken.unlucky) },
  };
}

const woundScoreOf = (scores: ScoreDraft[]): ScoreDraft | undefined =>
  scores.find(({ tested, testsWounds }) => tested.value && testsWounds.value);

export function fightRulesFrom(
  draft: FightRulesDraft,
  scores: ScoreDraft[],
): Omit<RuleSet, "name" | "scores" | "meals"> {
  const isRolled = !draft.table.value;
  const score = isRolled && woundScoreOf(scores)?.name.value;
  const luck = <T,>({ lucky, unlucky }: Luck<T>): Record<"lucky" | "unlucky", T> => ({
    lucky: lucky.value,
    unlucky: unlucky.value,
  });
  return {
    damage: draft.damage.value,
    taken: draft.taken.value ?? undefined,
    laser: isRolled ? draft.laser.value : null,
    escapeCost: draft.escapeCost.value,
    together: isRolled && draft.together.value,
    doubleKills: (isRolled && draft.doubleKills.value) || undefined,
    table: draft.table.value || undefined,
    woundTest: score ? { score, dealt: luck(draft.dealtLuck), taken: luck(draft.takenLuck) } : null,
  };
}

export function FightRules({ draft, scores }: { draft: FightRulesDraft; scores: ScoreDraft[] }): VNode {
  const woundScore = woundScoreOf(scores);
  const testWoundsOn = (chosen: ScoreDraft | undefined): void => {
    for (const score of scores) score.testsWounds.value = score === chosen;
  };
  const table = (
    <Switch
      label="Losses come from the book’s table"
      hint="As in Lone Wolf. A d10 is then a pick from 0 to 9"
      choice={draft.table}
    />
  );
  if (draft.table.value) return table;
  return (
    <>
      {table}
      <div class="columns">
        <Input label="A wound does" field={draft.damage} />
        <Input label="A wound to you does" field={draft.taken} placeholder="The same" />
        <Input label="First-round laser does" field={draft.laser} placeholder="No laser" />
        <Input label="Escaping costs" field={draft.escapeCost} />
      </div>
      <Switch label="Enemies attack all at once" choice={draft.together} />
      <Switch label="Your double kills outright" choice={draft.doubleKills} />
      <Select
        label="Test after a wound"
        choice={bound(woundScore, testWoundsOn)}
        options={[
          [undefined, "None"],
          ...scores
            .filter(({ tested }) => tested.value)
            .map((score) => [score, score.name.text.value] as const),
        ]}
      />
      {woundScore &&
        (["dealt", "taken"] as const).map((side) => (
          <div key={side} class="columns">
            <Input label={`Wound ${side} if lucky`} field={draft[`${side}Luck`].lucky} />
            <Input label={`Wound ${side} if not`} field={draft[`${side}Luck`].unlucky} />
          </div>
        ))}
    </>
  );
}
