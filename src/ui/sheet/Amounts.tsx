import type { ComponentChildren, VNode } from "preact";
import { parseWholeNumber } from "../../rules/parse.ts";
import { plainKeys, signed } from "../../rules/words.ts";
import { Button } from "../controls/Button.tsx";
import { useFinish } from "../controls/Dialog.tsx";
import { Form, Submit } from "../forms/Form.tsx";
import { Field, useFields } from "../forms/field.ts";
import { Pad } from "../forms/Pad.tsx";

const USUAL = [2, 3, 4, 5, 6];

interface Props {
  max: number;
  verbs?: [lose: string, gain: string];
  usual?: readonly number[];
  apply: (by: number) => Promise<boolean>;
  /** Fields that say more about the change. */
  children?: ComponentChildren;
}

/** The inside of a dialog that raises or lowers a number: the usual losses in one tap, and any other typed. */
export function Amounts({
  max,
  verbs: [lose, gain] = ["Lose", "Gain"],
  usual = USUAL,
  apply,
  children,
}: Props): VNode {
  const finish = useFinish();
  const amount = useFields(() => {
    const range = { min: 1, max };
    return new Field(
      "",
      1,
      (text) => parseWholeNumber(plainKeys(text).replace(/^[+-]\s*(?=\d)/, ""), range),
      range,
    );
  });
  const change = (by: number): Promise<void> => finish(apply(by));
  /** A sign may be typed, so long as it says what the button says. */
  function changeByAmount(sign: 1 | -1): unknown {
    if (!plainKeys(amount.text.value).startsWith(sign > 0 ? "-" : "+")) return change(sign * amount.value);
    amount.error.value = `${signed(-sign * amount.value)} says ${sign > 0 ? lose : gain}. Tap that, or take the sign off.`;
    return undefined;
  }
  return (
    <Form>
      {children}
      <div class="columns amounts">
        {usual.map((size) => (
          <Submit key={size} kind="pill" skipping={amount} onValid={() => change(-size)}>
            {signed(-size)}
          </Submit>
        ))}
      </div>
      <Pad label="Amount" field={amount} />
      <div class="row spread verbs">
        <Submit kind="primary" onValid={() => changeByAmount(-1)}>
          {lose}
        </Submit>
        <Submit onValid={() => changeByAmount(1)}>{gain}</Submit>
      </div>
    </Form>
  );
}

/** A deliberate correction, kept apart from everyday changes. */
export function Correction({
  apply,
  children,
}: {
  apply: () => Promise<boolean>;
  children: ComponentChildren;
}): VNode {
  const finish = useFinish();
  return (
    <Form onSubmit={() => finish(apply())}>
      <div class="columns">{children}</div>
      <Button>Save correction</Button>
    </Form>
  );
}
