import { type Signal, signal } from "@preact/signals";
import { type VNode } from "preact";
import { notationRange, termsOf } from "../../../../rules/dice/notation.ts";
import { QUEST_LIMITS, type ScoreRule } from "../../../../rules/quest/rule-set.ts";
import { LIFE, scoreRange } from "../../../../rules/quest/state.ts";
import { figure, sameName } from "../../../../rules/words.ts";
import { type Option, Select, Switch } from "../../../kit/forms/choices.tsx";
import {
  diceField,
  type Field,
  numberField,
  optionalNumberField,
  textField,
} from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";

type Kind = "capped" | "counter" | "rises";

export interface ScoreDraft
  extends Record<"dice" | "cost", Field<number>>,
    Record<"below" | "fatalUnder", Field<number | null>>,
    Record<"tested" | "testsWounds" | "neverFalls", Signal<boolean>> {
  name: Field<string>;
  start: Field<string>;
  kind: Signal<Kind>;
  /** Its place in the rules that are being edited. */
  origin: Signal<number | null>;
}

export const damageField = (initial: number): Field<number> => numberField(initial, QUEST_LIMITS.damage);
export const optionalDamageField = (initial: number | null = null): Field<number | null> =>
  optionalNumberField(initial, QUEST_LIMITS.damage);

const BLANK: ScoreRule = { name: "", start: "", capped: true, test: null };

export function scoreDraft(
  all: Signal<ScoreDraft[]>,
  rule = BLANK,
  origin: number | null = null,
  testsWounds = false,
): ScoreDraft {
  const { name, start, capped, test, rises, below, neverFalls } = rule;
  const draft: ScoreDraft = {
    name: textField(name).unless(
      (value) =>
        all.value.some((other) => other !== draft && sameName(other.name.text.value.trim(), value)) &&
        "Two scores have this name.",
    ),
    start: diceField(start).unless((notation) => {
      const { max } = scoreRange({ capped: draft.kind.value !== "counter" }, all.value.indexOf(draft));
      return notationRange(termsOf(notation)).max > max && `This score holds at most ${figure(max)}.`;
    }),
    kind: signal(rises ? "rises" : capped ? "capped" : "counter"),
    origin: signal(origin),
    below: optionalDamageField(below),
    neverFalls: signal(neverFalls === true),
    tested: signal(test !== null),
    testsWounds: signal(testsWounds),
    dice: numberField(test?.dice ?? 2, QUEST_LIMITS.testDice),
    cost: damageField(test?.cost ?? 0),
    fatalUnder: optionalDamageField(test?.fatalUnder),
  };
  return draft;
}

export const scoreFrom = ({
  name,
  start,
  kind,
  below,
  neverFalls,
  tested,
  dice,
  cost,
  fatalUnder,
}: ScoreDraft): ScoreRule => ({
  name: name.value,
  start: start.value,
  capped: kind.value !== "counter",
  rises: kind.value === "rises" || undefined,
  below: (kind.value === "capped" && below.value) || undefined,
  neverFalls: neverFalls.value || undefined,
  test: tested.value
    ? { dice: dice.value, cost: cost.value, fatalUnder: fatalUnder.value || undefined }
    : null,
});

const KINDS: Option<Kind>[] = [
  ["capped", "Capped at Initial"],
  ["counter", "A counter, such as gold"],
  ["rises", "Counts up, and kills at its limit"],
];

export const ScoreFields = ({
  name,
  start,
  kind,
  below,
  neverFalls,
  tested,
  dice,
  cost,
  fatalUnder,
  place,
}: ScoreDraft & { place: number }): VNode => (
  <>
    <div class="columns">
      <Input label="Score name" field={name} />
      <Input
        label={kind.value === "rises" ? "Its limit" : "Starts at"}
        field={start}
        placeholder="1d6+6, or 12"
      />
      <Select
        label="Kind of score"
        choice={kind}
        options={KINDS.filter(([each]) => each !== "rises" || place > LIFE)}
      />
      {kind.value === "capped" && <Input label="Starts below Initial by" field={below} placeholder="0" />}
    </div>
    {place !== LIFE && <Switch label="Never reduced" choice={neverFalls} />}
    <Switch label="Can be tested" choice={tested} />
    {tested.value && (
      <div class="columns narrow adding">
        <Input label="Dice in a test" field={dice} />
        <Input label="Each test costs" field={cost} />
        <Input label="Failing is fatal under" field={fatalUnder} placeholder="Never" />
      </div>
    )}
  </>
);
