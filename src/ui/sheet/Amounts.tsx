import type { ComponentChildren, VNode } from "preact";
import { parseWholeNumber, plainKeys } from "../../rules/parse.ts";
import { signed } from "../../rules/words.ts";
import { Button } from "../controls/Button.tsx";
import { useFinish } from "../controls/Dialog.tsx";
import { Form, Submit } from "../forms/Form.tsx";
import { Field, useFields } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";

const USUAL = [2, 3, 4, 5, 6];

interface Props {
  max: number;
  verbs?: [lose: string, gain: string];
  usual?: readonly number[];
  apply: (by: number) => Promise<boolean>;
  /** Fields that say more about the change. */
  children?: ComponentChildren;
}

/** The inside of a dialog that raises or lowers a number: usual amounts in one tap, and any other typed. */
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
      {[-1, 1].map((sign) => (
        <div key={sign} class="columns amounts">
          {usual.map((size) => (
            <Submit
              key={size}
              kind={sign > 0 ? "quiet" : undefined}
              skipping={amount}
              onValid={() => change(sign * size)}
            >
              {signed(sign * size)}
            </Submit>
          ))}
        </div>
      ))}
      <Input label="Amount" field={amount} />
      <div class="row spread">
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
