import type { VNode } from "preact";
import { scoreBonuses } from "../../rules/quest/bonuses.ts";
import { usesMeals } from "../../rules/quest/meals.ts";
import { scoreAt, testChance } from "../../rules/quest/scores.ts";
import { LIFE, type Score, scoreRange } from "../../rules/quest/state.ts";
import { describeSum } from "../../rules/sums.ts";
import { figure, percent } from "../../rules/words.ts";
import { Button } from "../controls/Button.tsx";
import { Dialog, useFinish } from "../controls/Dialog.tsx";
import { More } from "../controls/More.tsx";
import { Form } from "../forms/Form.tsx";
import { modifierField, useFields } from "../forms/field.ts";
import { cappedField, figureField } from "../forms/figures.ts";
import { Input } from "../forms/Input.tsx";
import { Amounts, Correction } from "../sheet/Amounts.tsx";
import type { QuestProps } from "./session.ts";

export function ScoreDialog({ session, index }: QuestProps & { index: number }): VNode {
  const finish = useFinish();
  const { state } = session;
  const { rule, score } = scoreAt(state, index);
  const range = scoreRange(rule, index);
  const bonuses = scoreBonuses(state, index);
  const { initial, current, modifier } = useFields(() => {
    const stored = (): Score => scoreAt(state, index).score;
    const initial = figureField(() => stored().initial, range);
    const current = rule.capped
      ? cappedField(
          () => Math.min(stored().current, initial.named ?? stored().initial),
          range,
          initial,
          "Initial",
        )
      : figureField(() => stored().current, range);
    return { initial, current, modifier: modifierField() };
  });
  return (
    <Dialog
      title={`${rule.name} ${figure(score.current)}${rule.capped ? ` of ${score.initial}` : ""}`}
      topic="Scores"
    >
      {bonuses.length > 0 && <p class="hint">With your pack it is {describeSum(score.current, bonuses)}.</p>}
      <Amounts max={range.max} apply={(by) => session.play({ type: "adjustScore", index, by })} />
      {index === LIFE && !usesMeals(state) && state.rules.meals.restores > 0 && (
        <Button kind="quiet" icon="meal" onClick={() => finish(session.play({ type: "adjustMeals", by: 1 }))}>
          Gain a meal
        </Button>
      )}
      {rule.test && (
        <More title="Test with a modifier">
          <Form onSubmit={() => finish(session.play({ type: "testScore", index, modifier: modifier.value }))}>
            <Input label={`Added to ${rule.name}`} field={modifier} />
            <Button caption={`${percent(testChance(state, index, modifier.value))} chance`}>
              Roll the test
            </Button>
          </Form>
        </More>
      )}
      <More title={rule.capped ? "Correct it, or change Initial" : "Correct it"}>
        <Correction
          apply={() =>
            session.play({ type: "correctScore", index, initial: initial.named, current: current.named })
          }
        >
          <Input label="Current" field={current} />
          {rule.capped && <Input label="Initial" field={initial} />}
        </Correction>
      </More>
    </Dialog>
  );
}
