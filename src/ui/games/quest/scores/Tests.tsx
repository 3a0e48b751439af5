import { signal } from "@preact/signals";
import { type VNode } from "preact";
import { QUEST_LIMITS } from "../../../../rules/quest/limits.ts";
import { usesPicks } from "../../../../rules/quest/rule-set.ts";
import { scoreAt, scoreValue } from "../../../../rules/quest/scores.ts";
import { type Test } from "../../../../rules/quest/state.ts";
import {
  chanceToBeat,
  isAdded,
  isTestFatal,
  testChance,
  trainingChance,
} from "../../../../rules/quest/tests.ts";
import { joined, percent } from "../../../../rules/words.ts";
import { useDerived } from "../../../../state/watched.ts";
import { Button, IconButton } from "../../../kit/controls/Button.tsx";
import { More } from "../../../kit/controls/More.tsx";
import { type Option, Select, Switch } from "../../../kit/forms/choices.tsx";
import { Form } from "../../../kit/forms/Form.tsx";
import { modifierField, numberField, optionalNumberField, useFields } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { Dialog, useFinish } from "../../../kit/layers/Dialog.tsx";
import { openLayer } from "../../../kit/layers/navigation.ts";
import { type QuestProps } from "../session.ts";
import { isPinned } from "./pinned.ts";

/* The ways to roll with a score. */

type Props = QuestProps & { index: number };

const USUAL_DICE = [1, 2, 3, 4];

function Against({ session: { state, play }, index }: Props): VNode {
  const finish = useFinish();
  const { name, test } = scoreAt(state, index).rule;
  return (
    <section>
      <p class="hint">{`Roll against it${test?.cost ? `, which costs ${test.cost}` : ""}`}</p>
      <div class="columns amounts">
        {USUAL_DICE.map((dice) => (
          <Button
            key={dice}
            label={`Roll ${dice}d6 against ${name}`}
            caption={percent(testChance(state, index, 0, dice))}
            onClick={() => finish(play({ type: "testScore", index, dice }))}
          >{`${dice}d6`}</Button>
        ))}
      </div>
    </section>
  );
}

const DIFFICULTIES = Array.from({ length: 12 }, (_, place) => 7 + place);

/** Each has its chance, and a tap rolls it. */
function Difficulties({ session: { state, play }, index }: Props): VNode {
  const finish = useFinish();
  const { name } = scoreAt(state, index).rule;
  return (
    <section class="stack">
      <p class="hint">Tap the Difficulty</p>
      <div class="columns amounts">
        {DIFFICULTIES.map((difficulty) => (
          <Button
            key={difficulty}
            label={`Difficulty ${difficulty}`}
            caption={percent(chanceToBeat(state, { index }, difficulty))}
            onClick={() => finish(play({ type: "testScore", index, difficulty }))}
          >
            {difficulty}
          </Button>
        ))}
      </div>
      <div class="row spread">
        {[2, 1].map((dice) => (
          <Button
            key={dice}
            kind="quiet"
            label={`Train ${name} on ${dice}d6`}
            caption={`${percent(trainingChance(state, index, dice))} to gain 1`}
            onClick={() => finish(play({ type: "train", index, dice }))}
          >{`Train on ${dice}d6`}</Button>
        ))}
      </div>
    </section>
  );
}

/** The usual ones, at a tap each. */
export function Tests({ session, index }: Props): VNode {
  const finish = useFinish();
  const { state, play } = session;
  const { name, test } = scoreAt(state, index).rule;
  if (!isAdded(state, { index })) return <Against session={session} index={index} />;
  if (test?.adds === "difficulty") return <Difficulties session={session} index={index} />;
  return (
    <Button onClick={() => finish(play({ type: "testScore", index }))}>
      {`${usesPicks(state.rules) ? "Pick" : `${test?.dice}d6`} + ${name}`}
    </Button>
  );
}

export function OtherTest({ session: { state, play }, index }: Props): VNode {
  const finish = useFinish();
  const { name, test: usual } = scoreAt(state, index).rule;
  const adds = isAdded(state, { index });
  const { modifier, dice, difficulty, plus, zeroIsTen } = useFields(() => ({
    modifier: modifierField(),
    dice: numberField(usual?.dice ?? 2, QUEST_LIMITS.testDice),
    difficulty: optionalNumberField(null, QUEST_LIMITS.score),
    plus: signal<number | undefined>(undefined),
    zeroIsTen: signal(false),
  }));
  const test: Test = {
    index,
    modifier: modifier.value,
    ...(adds
      ? {
          difficulty: difficulty.value ?? undefined,
          plus: plus.value,
          zeroIsTen: zeroIsTen.value || undefined,
        }
      : { dice: dice.value }),
  };
  const chance = !adds
    ? testChance(state, index, modifier.value, dice.value)
    : difficulty.value !== null && chanceToBeat(state, test, difficulty.value);
  const others = state.rules.scores.flatMap(({ name }, each): Option<number>[] =>
    each === index ? [] : [[each, name]],
  );
  return (
    <More title={adds ? "Test with a modifier, or a second score" : "Test with a modifier, or more dice"}>
      <Form onSubmit={() => finish(play({ type: "testScore", ...test }))}>
        <div class="columns">
          <Input label={`Added to ${name}`} field={modifier} />
          {!adds && <Input label="Dice" field={dice} stepped />}
          {adds && <Select label="Also add" choice={plus} options={[[undefined, "Nothing"], ...others]} />}
          {adds && (
            <Input
              label={usual?.adds === "difficulty" ? "Difficulty" : "It must be above"}
              field={difficulty}
            />
          )}
        </div>
        {adds && usesPicks(state.rules) && <Switch label="0 counts as 10" choice={zeroIsTen} />}
        <Button caption={chance === false ? undefined : `${percent(chance)} chance`}>Roll the test</Button>
      </Form>
    </More>
  );
}

const TestDialog = ({ session, index }: Props): VNode => (
  <Dialog
    title={`${scoreAt(session.state, index).rule.name} ${scoreValue(session.state, index)}`}
    topic="Meals and tests"
  >
    <Difficulties session={session} index={index} />
    <OtherTest session={session} index={index} />
  </Dialog>
);

export function TestButton({ session, index }: Props): VNode | null {
  const { state } = session;
  const chance = useDerived(() => testChance(state, index));
  const isFatal = useDerived(() => isTestFatal(state, index));
  const { name, test } = state.rules.scores[index] ?? {};
  if (!test) return null;
  const roll = (): unknown =>
    test.adds === "difficulty"
      ? openLayer(<TestDialog session={session} index={index} />)
      : session.play({ type: "testScore", index });
  return test.adds && !isPinned(state.rules, index) ? (
    <IconButton icon="dice" label={`Test ${name}`} onClick={roll} />
  ) : (
    <Button
      caption={test.adds ? undefined : joined([percent(chance), isFatal && "or you die"])}
      onClick={roll}
    >
      Test {name}
    </Button>
  );
}
