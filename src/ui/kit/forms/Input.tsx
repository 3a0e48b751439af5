import { useGrowth } from "./growth.ts";
import "./forms.css";
import { type VNode } from "preact";
import { useContext, useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../../../rules/limits.ts";
import { IconButton } from "../controls/Button.tsx";
import { type AnyField, FormContext } from "./Form.tsx";

export interface InputProps {
  label: string;
  field: AnyField;
  placeholder?: string;
  hint?: VNode | string;
  hideLabel?: boolean;
  /** The label goes beside the input, where there is room. */
  beside?: boolean;
  focused?: boolean;
  /** The phone's keyboard for it. There is none where a `Pad` does the typing. */
  keys?: "none" | "numeric" | "decimal";
  /** It grows with its text. With 1, Enter submits its form, and a pasted list keeps its lines. */
  lines?: number;
  /** Adds − and +. Fields that can be negative always have them, as a phone's keypad may have no minus. */
  stepped?: boolean;
  /** Something to put after the input, such as its button. */
  children?: VNode;
}

function submitOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  (event.target as HTMLTextAreaElement).form?.requestSubmit();
}

export function Input({
  label,
  field,
  placeholder,
  hint,
  hideLabel,
  beside,
  focused,
  keys,
  lines,
  stepped,
  children,
}: InputProps): VNode {
  const id = useId();
  const element = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const inputs = useContext(FormContext);
  useLayoutEffect(() => {
    if (element.current) inputs.set(field, element.current);
    return () => void inputs.delete(field);
  }, [inputs, field]);
  useEffect(() => {
    if (focused) element.current?.focus();
  }, [focused]);

  useGrowth(element, field.text.value);

  const { range } = field;
  // A field that follows others may have been put right by them.
  const error =
    field.error.value && field.entered.value === undefined && field.parsed.ok ? undefined : field.error.value;
  const hasSteps = range && (stepped || range.min < 0);
  const step = (by: number): void => {
    const { parsed } = field;
    if (range) field.set(clamp((parsed.ok ? Number(parsed.value) : 0) + by, range));
  };
  const Control = lines ? "textarea" : "input";
  return (
    <div class={beside ? "field beside" : "field"}>
      <label for={id} class={hideLabel ? "unseen" : undefined}>
        {label}
      </label>
      <div class="field-line">
        {hasSteps && <IconButton repeats icon="minus" label={`Lower ${label}`} onClick={() => step(-1)} />}
        <Control
          ref={element}
          id={id}
          class={range || keys === "numeric" ? "input number" : "input"}
          rows={lines}
          dir={range ? undefined : "auto"}
          inputMode={keys ?? (range && "numeric")}
          autocomplete="off"
          placeholder={placeholder}
          value={field.text.value}
          aria-invalid={error ? true : undefined}
          aria-describedby={error || hint ? `${id}-note` : undefined}
          onInput={() => field.set(element.current?.value ?? "")}
          onKeyDown={lines === 1 ? submitOnEnter : undefined}
          enterkeyhint={lines === 1 ? "done" : undefined}
          onFocus={() => (range || keys) && element.current?.select()}
        />
        {hasSteps && <IconButton repeats icon="plus" label={`Raise ${label}`} onClick={() => step(1)} />}
        {children}
      </div>
      {(error || hint) && (
        <div id={`${id}-note`} class={error ? "warning" : "hint"} role={error ? "alert" : undefined}>
          {error ?? hint}
        </div>
      )}
    </div>
  );
}
