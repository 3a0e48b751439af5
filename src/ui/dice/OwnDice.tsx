import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { rollFromTotal } from "../../rules/dice/roll.ts";
import { type DiceQuestion, diceQuestion } from "../../state/dice.ts";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { Form } from "../forms/Form.tsx";
import { numberField, useFields } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";
import { Die, Handful } from "./Dice.tsx";

const MOST_BUTTONS = 20;

function Question({ request, answer }: DiceQuestion): VNode {
  const { count, sides, purpose, eachFace } = request;
  const faces = useSignal<number[]>([]);
  const { typedFace, total } = useFields(() => ({
    typedFace: numberField(null, { min: 1, max: sides }),
    total: numberField(null, { min: count, max: count * sides }),
  }));
  const add = (face: number): void => {
    faces.value = [...faces.value, face];
    typedFace.set("");
    if (faces.value.length === count) answer({ sides, faces: faces.value });
  };
  const takeBack = (): void => {
    faces.value = faces.value.slice(0, -1);
  };
  return (
    <>
      <div aria-live="polite">
        <p>
          <b>{purpose}</b>
          {purpose !== `${count}d${sides}` && `: ${count}d${sides}`}
        </p>
        <p class="hint">
          Die {Math.min(count, faces.value.length + 1)} of {count}
          {sides === 10 && ". A 0 on the die is 10 here."}
        </p>
      </div>
      <div class="row">
        <span class="grow">{faces.value.length > 0 && <Handful roll={{ sides, faces: faces.value }} />}</span>
        <Button kind="quiet" blocked={faces.value.length === 0} onClick={takeBack}>
          Take one back
        </Button>
      </div>
      {sides <= MOST_BUTTONS ? (
        <div class="columns faces" data-sides={sides}>
          {Array.from({ length: sides }, (_, place) => place + 1).map((face) => (
            <Button key={face} label={String(face)} onClick={() => add(face)}>
              {sides === 6 ? <Die sides={6} face={face} /> : face}
            </Button>
          ))}
        </div>
      ) : (
        <Form onSubmit={() => add(typedFace.value)}>
          <Input label="Face" field={typedFace} focused>
            <Button>Next die</Button>
          </Input>
        </Form>
      )}
      {!eachFace && (
        <Form onSubmit={() => answer(rollFromTotal(request, total.value))}>
          <Input label="Total" field={total} placeholder={`or the total of ${count}d${sides}`} hideLabel>
            <Button>Use total</Button>
          </Input>
        </Form>
      )}
      <Button kind="quiet" icon="dice" onClick={() => answer({ restAfter: faces.value })}>
        Roll the rest
      </Button>
    </>
  );
}

export function OwnDice(): VNode {
  const question = diceQuestion.value;
  return <Dialog title="Your dice">{question && <Question key={question} {...question} />}</Dialog>;
}
