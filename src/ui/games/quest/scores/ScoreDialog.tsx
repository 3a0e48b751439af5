import { signal } from "@preact/signals";
import { type VNode } from "preact";
import { scoreBonuses } from "../../../../rules/quest/bonuses.ts";
import { purseIndex } from "../../../../rules/quest/hero.ts";
import { usesMeals } from "../../../../rules/quest/meals.ts";
import { LIFE, scoreRange, wordFor } from "../../../../rules/quest/rule-set.ts";
import { capName, scoreAt, scoreValue } from "../../../../rules/quest/scores.ts";
import { type Score } from "../../../../rules/quest/state.ts";
import { describeSum } from "../../../../rules/sums.ts";
import { capitalised, figure } from "../../../../rules/words.ts";
import { Button } from "../../../kit/controls/Button.tsx";
import { More } from "../../../kit/controls/More.tsx";
import { Switch } from "../../../kit/forms/choices.tsx";
import { useFields } from "../../../kit/forms/field.ts";
import { cappedField, figureField } from "../../../kit/forms/figures.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { Dialog, useFinish } from "../../../kit/layers/Dialog.tsx";
import { Amounts, Correction } from "../../../sheet/frame/Amounts.tsx";
import { type QuestProps } from "../session.ts";
import { OtherTest, Tests } from "./Tests.tsx";

export function ScoreDialog({ session, index }: QuestProps & { index: number }): VNode {
  const finish = useFinish();
  const { state } = session;
  const { rule, score, cap: most } = scoreAt(state, index);
  const range = scoreRange(rule, index);
  const bonuses = scoreBonuses(state, index);
  const cap = capitalised(capName(rule));
  // Life and money are opened to be changed, so that comes first.
  const isSkill = index !== LIFE && index !== purseIndex(state.rules);
  const { initial, current, exceed } = useFields(() => {
    const stored = (): Score => scoreAt(state, index).score;
    const initial = figureField(() => stored().initial, range);
    const current =
      rule.capped && !score.over && most === score.initial
        ? cappedField(
            () => Math.min(stored().current, initial.named ?? stored().initial),
            range,
            initial,
            cap,
          )
        : figureField(() => stored().current, range);
    return {
      initial,
      current,
      exceed: signal(false),
    };
  });
  return (
    <Dialog
      title={`${rule.name} ${figure(rule.sumOf ? scoreValue(state, index) : score.current)}${rule.capped ? ` of ${most}` : ""}`}
      topic="Scores"
    >
      {bonuses.length > 0 && (
        <p class="hint">
          {rule.sumOf ? "It is" : "With your pack it is"} {describeSum(score.current, bonuses)}.
        </p>
      )}
      {isSkill && !rule.sumOf && <Tests session={session} index={index} />}
      <Amounts
        max={range.max}
        usual={
          index === LIFE
            ? undefined
            : rule.overdraws
              ? [-1, -2, -3, -4, -5]
              : rule.rises || rule.neverFalls
                ? [1, 2, 3, 4]
                : [-1, -2, -3, 1, 2]
        }
        apply={(by) => session.play({ type: "adjustScore", index, by, exceed: exceed.value })}
      />
      {rule.capped && !rule.rises && (
        <Switch label="The book says so" hint="A gain may go above Initial" choice={exceed} />
      )}
      {index === LIFE && !usesMeals(state) && state.rules.meals.restores > 0 && (
        <Button kind="quiet" icon="meal" onClick={() => finish(session.play({ type: "adjustMeals", by: 1 }))}>
          {`Gain a ${wordFor(state.rules, "meal")}`}
        </Button>
      )}
      {!isSkill && <Tests session={session} index={index} />}
      {!rule.sumOf && <OtherTest session={session} index={index} />}
      <More title={rule.capped ? `Correct it, or change ${rule.rises ? "its limit" : cap}` : "Correct it"}>
        <Correction
          apply={() =>
            session.play({ type: "correctScore", index, initial: initial.named, current: current.named })
          }
        >
          <Input label={rule.sumOf ? "Added by the story" : "Current"} field={current} />
          {rule.capped && <Input label={cap} field={initial} />}
        </Correction>
      </More>
    </Dialog>
  );
}
