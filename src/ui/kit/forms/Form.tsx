import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { notice } from "../../../state/notice.ts";
import { Button, type ButtonProps } from "../controls/Button.tsx";
import { Dialog, type DialogProps, useFinish } from "../layers/Dialog.tsx";
import { type Field } from "./field.ts";

export type AnyField = Pick<Field<unknown>, "text" | "entered" | "error" | "range" | "parsed" | "set">;

/** The fields that a form is showing, each with its input. */
export const FormContext = createContext(new Map<AnyField, HTMLElement>());

/** Puts a message beside each field that is not understood, and goes to the first. */
function validate(inputs: Map<AnyField, HTMLElement>, needs?: (field: AnyField) => boolean): boolean {
  const wrong = [...inputs].flatMap(([field, input]) => {
    if (needs && !needs(field)) return [];
    const { parsed } = field;
    // Cleared first, so that the same message again is news to whatever follows it.
    field.error.value = undefined;
    if (!parsed.ok) field.error.value = parsed.message;
    if (!parsed.ok) input.closest("details")?.setAttribute("open", "");
    return parsed.ok ? [] : input;
  });
  wrong[0]?.focus();
  // An earlier refusal was of other figures.
  if (wrong.length > 0) notice.value = undefined;
  return wrong.length === 0;
}

interface FormProps {
  /** Lets a button elsewhere submit it, through `submitForm`. */
  id?: string;
  class?: string;
  onSubmit?: () => unknown;
  children: ComponentChildren;
}

export function Form({ id, class: layout = "stack", onSubmit, children }: FormProps): VNode {
  const [inputs] = useState(() => new Map<AnyField, HTMLElement>());
  const submit = (event: Event): void => {
    event.preventDefault();
    if (validate(inputs)) onSubmit?.();
  };
  return (
    <form id={id} class={layout} noValidate onSubmit={submit}>
      <FormContext.Provider value={inputs}>{children}</FormContext.Provider>
      {/* Without a submit button of its own, Enter does nothing in a form of several fields. */}
      {id && <button type="submit" hidden />}
    </form>
  );
}

export const submitForm = (id: string): void => document.forms.namedItem(id)?.requestSubmit();

interface SubmitProps extends Omit<ButtonProps, "onClick"> {
  onValid: () => unknown;
  /** Whether this way of finishing has a use for a field. */
  needs?(field: AnyField): boolean;
}

/** One of several ways to finish a form. It acts only when every field is understood. */
export function Submit({ onValid, needs, ...button }: SubmitProps): VNode {
  const inputs = useContext(FormContext);
  return <Button {...button} onClick={() => validate(inputs, needs) && onValid()} />;
}

export interface FormDialogProps extends Omit<DialogProps, "footer"> {
  action: string;
  caption?: string;
  blocked?: boolean;
  /** There is nothing left to submit, so its button only closes it. */
  isDone?: boolean;
  /** The dialog closes if this happened. */
  onSubmit: () => Promise<boolean> | boolean;
  onRemove?: () => Promise<boolean> | boolean;
}

export function FormDialog({
  action,
  caption,
  blocked,
  isDone,
  onSubmit,
  onRemove,
  ...dialog
}: FormDialogProps): VNode {
  const finish = useFinish();
  const footer = (
    <>
      {onRemove && (
        <Button kind="danger" onClick={() => finish(onRemove())}>
          Remove
        </Button>
      )}
      <Button kind="primary" caption={caption} blocked={blocked} onClick={isDone ? finish : undefined}>
        {isDone ? "Done" : action}
      </Button>
    </>
  );
  return (
    <Form class="contents" onSubmit={() => finish(onSubmit())}>
      <Dialog {...dialog} footer={footer} />
    </Form>
  );
}
