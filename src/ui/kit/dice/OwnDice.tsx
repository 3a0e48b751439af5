import { useSignal } from "@preact/signals";
import { type VNode } from "preact";
import { type DiceRequest } from "../../../rules/dice/roll.ts";
import { rollMeantBy, totalRange } from "../../../rules/dice/totals.ts";
import { type DiceQuestion, diceQuestion, recap } from "../../../state/dice-question.ts";
import { Button } from "../controls/Button.tsx";
import { Form } from "../forms/Form.tsx";
import { numberField, useFields } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";
import { Dialog } from "../layers/Dialog.tsx";
import { Die, Handful, handfulName, markOf, seatColour } from "./Dice.tsx";
import { Sentence } from "./Sentence.tsx";
import "./own-dice.css";

const MOST_BUTTONS = 20;

function promptFor({ count, sides, kind }: DiceRequest, place: number): string {
  if (kind === "percentile") return place === 0 ? "The tens die. 00 with 0 is 100." : "The units die.";
  if (kind === "pick") return "The number that you picked.";
  const note = sides === 10 ? ". A 0 on the die is 10 here." : kind === "fudge" ? ". A blank is 0." : "";
  return `Die ${place + 1} of ${count}${note}`;
}

/** In the order of their marks, so percentile dice start with the ten, which reads as 0. */
function facesOf({ sides, kind }: DiceRequest): number[] {
  const first = kind === "percentile" || kind === "pick" ? 0 : 1;
  return Array.from({ length: sides }, (_, index) => first + index || sides);
}

function Question({ request, earlier, begun, answer }: DiceQuestion): VNode {
  const { count, sides, kind, purpose, eachFace, owner } = request;
  const name = handfulName(count, sides, kind);
  const faces = useSignal(begun);
  const place = Math.min(count - 1, faces.value.length);
  const { typedFace, total } = useFields(() => ({
    typedFace: numberField(null, { min: 1, max: sides }),
    total: numberField(null, totalRange(request)),
  }));
  const add = (face: number): void => {
    faces.value = [...faces.value, face];
    typedFace.set("");
    if (faces.value.length === count) answer({ sides, faces: faces.value });
  };
  const takeBack = (): void => {
    if (faces.value.length > 0) faces.value = faces.value.slice(0, -1);
    else if (earlier.length > 0) answer("back");
  };
  return (
    <>
      <div aria-live="polite">
        <p>
          <b>{purpose}</b>
          {purpose !== name && `: ${name}`}
        </p>
        <p class="hint">{promptFor(request, place)}</p>
      </div>
      <div class="row">
        <span class="grow">
          {faces.value.length === 0 && earlier.slice(-1).map((roll) => <Handful key={roll} roll={roll} />)}
          {faces.value.length > 0 && <Handful roll={{ sides, kind, owner, faces: faces.value }} />}
        </span>
        <Button kind="quiet" blocked={faces.value.length + earlier.length === 0} onClick={takeBack}>
          Take one back
        </Button>
      </div>
      {sides <= MOST_BUTTONS ? (
        <div class="columns faces" data-sides={sides} data-seat={seatColour(owner?.seat)}>
          {facesOf(request).map((face) => {
            const mark = markOf(face, place, kind);
            return (
              <Button key={face} repeats label={mark} onClick={() => add(face)}>
                {sides === 6 ? <Die sides={6} mark={mark} /> : mark}
              </Button>
            );
          })}
        </div>
      ) : (
        <Form onSubmit={() => add(typedFace.value)}>
          <Input label="Face" field={typedFace} focused>
            <Button>Next die</Button>
          </Input>
        </Form>
      )}
      {!eachFace && (
        <Form onSubmit={() => answer(rollMeantBy(request, total.value))}>
          <Input
            label="Total"
            field={total}
            placeholder={kind === "fudge" ? "Total" : `or the total of ${name}`}
            hideLabel
          >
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
  return (
    <Dialog title="Your dice">
      {recap.value.map((line) => (
        <Sentence key={line} line={line} />
      ))}
      {question && <Question key={question} {...question} />}
    </Dialog>
  );
}
