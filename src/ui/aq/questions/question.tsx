import type { ComponentChildren, VNode } from "preact";
import { Form, submitForm } from "../../forms/Form.tsx";
import type { MainAction } from "../../sheet/Dock.tsx";

/** Something that the rules are waiting for. It sits above the main button, and blocks nothing else. */
export interface Question {
  view: VNode;
  /** Takes the place of Attack. */
  main?: MainAction;
}

const FORM = "question";

/** A question that the main button answers, once its fields are understood. */
export const rolledQuestion = (
  name: string,
  caption: string,
  roll: () => unknown,
  fields: ComponentChildren,
): Question => ({
  view: (
    <Form id={FORM} class="stack prompt" onSubmit={roll}>
      {fields}
    </Form>
  ),
  main: { name, caption, onClick: () => submitForm(FORM) },
});
