import type { ComponentChildren, VNode } from "preact";
import { type Check, chanceOf, difficultyName, planCheck, whyNoCheck } from "../../rules/aq/checks.ts";
import { describeSum } from "../../rules/aq/sums.ts";
import { AQ_LIMITS } from "../../rules/aq/terms.ts";
import { percent } from "../../rules/words.ts";
import { More } from "../controls/Card.tsx";
import { useFinish } from "../controls/Dialog.tsx";
import { type AnyField, Form, Submit } from "../forms/Form.tsx";
import { numberField, useFields } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";
import { joined } from "./describe.ts";
import { ModifierInput, StressSwitch, termFields, termsFrom } from "./RollTerms.tsx";
import type { AqProps } from "./session.ts";

const USUAL_DICE = [1, 2, 3, 4, 5, 6];

/** The GM names a number of dice. Each number is a button that shows its chance, and rolls. */
export function CheckRoller({
  session,
  check,
  children,
}: AqProps & { check: Check; children?: ComponentChildren }): VNode {
  const finish = useFinish();
  const { state } = session.sheet.value;
  const fields = useFields(termFields);
  const many = useFields(() => numberField(USUAL_DICE.length + 1, AQ_LIMITS.checkDice));
  const terms = termsFrom(state, check.kind === "resist" && check.stat, fields);
  const refusal = whyNoCheck(state, check);

  function diceButton(dice: number, skipping?: AnyField): VNode {
    const plan = planCheck(state, check, dice, terms);
    return (
      <Submit
        key={dice}
        blocked={refusal !== undefined}
        caption={joined([
          "skill" in check && difficultyName(state.stacked, dice),
          plan.dice !== dice && `rolls ${plan.dice}d6`,
        ])}
        skipping={skipping}
        onValid={() => finish(session.play({ type: "rollCheck", check, dice, ...terms }))}
      >
        {dice}d6 <b>{percent(chanceOf(plan))}</b>
      </Submit>
    );
  }

  const { base, addends } = planCheck(state, check, 1, terms);
  return (
    <Form>
      {children}
      {check.kind === "resist" && <StressSwitch character={state} stat={check.stat} choice={fields.stress} />}
      <ModifierInput field={fields.modifier} />
      <p class={refusal ? "warning" : "hint"}>
        {refusal?.message ?? `Roll ${describeSum(base, addends)} or less, on the dice that the GM names.`}
      </p>
      <div class="columns check-dice">{USUAL_DICE.map((dice) => diceButton(dice, many))}</div>
      <More title="More dice">
        <Input label="Dice" field={many} stepped hideLabel>
          {diceButton(many.value)}
        </Input>
      </More>
    </Form>
  );
}
