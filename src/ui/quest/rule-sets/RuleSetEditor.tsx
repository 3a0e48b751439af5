import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { notationRange, termsOf } from "../../../rules/dice/notation.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { QUEST_LIMITS, type RuleSet, type ScoreRule } from "../../../rules/quest/rule-set.ts";
import { scoreRange } from "../../../rules/quest/state.ts";
import { figure, sameName } from "../../../rules/words.ts";
import { bound, Select, Switch } from "../../forms/choices.tsx";
import { useDraft } from "../../forms/draft.ts";
import { Editor } from "../../forms/Editor.tsx";
import { diceField, type Field, numberField, optionalNumberField, textField } from "../../forms/field.ts";
import { Input } from "../../forms/Input.tsx";
import { Rows } from "../../forms/Rows.tsx";
import { RowList } from "../../forms/row-list.ts";

interface ScoreFields
  extends Record<"dice" | "cost", Field<number>>,
    Record<"capped" | "tested" | "testsWounds", Signal<boolean>> {
  name: Field<string>;
  start: Field<string>;
}

const ROLES = ["Fighting score", "Life score"];
const BLANK: ScoreRule = { name: "", start: "", capped: true, test: null };

const damageField = (initial: number): Field<number> => numberField(initial, QUEST_LIMITS.damage);

function scoreFields(
  all: Signal<ScoreFields[]>,
  { name, start, capped, test }: ScoreRule,
  testsWounds = false,
): ScoreFields {
  const fields: ScoreFields = {
    name: textField(name).unless(
      (value) =>
        all.value.some((other) => other !== fields && sameName(other.name.text.value.trim(), value)) &&
        "Two scores have this name.",
    ),
    start: diceField(start).unless((notation) => {
      const { max } = scoreRange({ capped: fields.capped.value }, all.value.indexOf(fields));
      return notationRange(termsOf(notation)).max > max && `This score holds at most ${figure(max)}.`;
    }),
    capped: signal(capped),
    tested: signal(test !== null),
    testsWounds: signal(testsWounds),
    dice: numberField(test?.dice ?? 2, QUEST_LIMITS.testDice),
    cost: damageField(test?.cost ?? 0),
  };
  return fields;
}

const scoreFrom = ({ name, start, capped, tested, dice, cost }: ScoreFields): ScoreRule => ({
  name: name.value,
  start: start.value,
  capped: capped.value,
  test: tested.value ? { dice: dice.value, cost: cost.value } : null,
});

const ScoreRow = ({ name, start, capped, tested, dice, cost }: ScoreFields): VNode => (
  <>
    <div class="columns">
      <Input label="Score name" field={name} />
      <Input label="Starts at" field={start} placeholder="1d6+6, or 12" />
    </div>
    <Switch label="Capped at Initial" hint="Off for a counter, such as gold" choice={capped} />
    <Switch label="Can be tested" choice={tested} />
    {tested.value && (
      <div class="columns">
        <Input label="Dice in a test" field={dice} />
        <Input label="Each test costs" field={cost} />
      </div>
    )}
  </>
);

export function RuleSetEditor({ from, save }: { from: RuleSet; save: (rules: RuleSet) => boolean }): VNode {
  const draft = useDraft(`rule set ${JSON.stringify(from)}`, () => {
    const scores: RowList<ScoreFields> = new RowList([], () => scoreFields(scores.rows, BLANK));
    scores.rows.value = from.scores.map((rule) =>
      scoreFields(scores.rows, rule, rule.name === from.woundTest?.score),
    );
    const { dealt, taken } = from.woundTest ?? {
      dealt: { lucky: 4, unlucky: 1 },
      taken: { lucky: 1, unlucky: 3 },
    };
    return {
      name: textField(from.name),
      scores,
      meals: numberField(from.meals.count, LIMITS.count),
      restores: damageField(from.meals.restores),
      damage: damageField(from.damage),
      laser: optionalNumberField(from.laser, QUEST_LIMITS.damage),
      escapeCost: damageField(from.escapeCost),
      together: signal(from.together),

      dealt: { lucky: damageField(dealt.lucky), unlucky: damageField(dealt.unlucky) },
      taken: { lucky: damageField(taken.lucky), unlucky: damageField(taken.unlucky) },
    };
  });
  const { fields } = draft;
  const scores = fields.scores.rows.value;
  const tested = scores.filter(({ tested }) => tested.value);
  const woundScore = tested.find(({ testsWounds }) => testsWounds.value);
  const testWoundsOn = (chosen: ScoreFields | undefined): void => {
    for (const score of scores) score.testsWounds.value = score === chosen;
  };
  const luck = (side: "dealt" | "taken"): { lucky: number; unlucky: number } => ({
    lucky: fields[side].lucky.value,
    unlucky: fields[side].unlucky.value,
  });
  const rules = (): RuleSet => ({
    name: fields.name.value,
    scores: scores.map(scoreFrom) as RuleSet["scores"],
    meals: { count: fields.meals.value, restores: fields.restores.value },
    damage: fields.damage.value,
    laser: fields.laser.value,
    woundTest: woundScore
      ? { score: woundScore.name.value, dealt: luck("dealt"), taken: luck("taken") }
      : null,
    escapeCost: fields.escapeCost.value,
    together: fields.together.value,
  });

  return (
    <Editor
      draft={draft}
      title="Your rule set"
      topic="Other books"
      action="Save rule set"
      onSubmit={() => save(rules())}
    >
      <Input label="Rule set name" field={fields.name} />
      <Rows
        list={fields.scores}
        noun="Score"
        fixed={ROLES.length}
        max={QUEST_LIMITS.scores}
        title={(place) => ROLES[place]}
      >
        {(score) => <ScoreRow {...score} />}
      </Rows>
      <h3 class="repeat">Meals and fights</h3>
      <div class="columns">
        <Input label="Meals" field={fields.meals} />
        <Input label="A meal restores" field={fields.restores} />
        <Input label="A wound does" field={fields.damage} />
        <Input label="First-round laser does" field={fields.laser} placeholder="No laser" />
        <Input label="Escaping costs" field={fields.escapeCost} />
      </div>
      <Switch label="Enemies attack all at once" choice={fields.together} />
      <Select
        label="Test after a wound"
        choice={bound(woundScore, testWoundsOn)}
        options={[[undefined, "None"], ...tested.map((score) => [score, score.name.text.value] as const)]}
      />
      {woundScore &&
        (["dealt", "taken"] as const).map((side) => (
          <div key={side} class="columns">
            <Input label={`Wound ${side} if lucky`} field={fields[side].lucky} />
            <Input label={`Wound ${side} if not`} field={fields[side].unlucky} />
          </div>
        ))}
    </Editor>
  );
}
