import { type VNode } from "preact";
import "./pad.css";
import { useRef } from "preact/hooks";
import { Button, IconButton } from "../controls/Button.tsx";
import { type AnyField } from "./Form.tsx";
import { Input } from "./Input.tsx";

interface Props {
  label: string;
  field: AnyField;
  hint?: string;
  /** A fourth column of keys. One that starts with a digit is a whole entry, such as 1d6. */
  extras?: readonly string[];
}

/** A number, typed on the app's own keys. They write into a real input, so paste and a hardware keyboard work too. */
export function Pad({ label, field, hint, extras = [] }: Props): VNode {
  const frame = useRef<HTMLDivElement>(null);

  const wasDice = useRef(false);

  /** With no text it rubs out, as Backspace does. */
  function press(key: string, isWhole = false): void {
    const input = frame.current?.querySelector("input");
    if (!input) return;
    // A digit after the key 1d6 is added to it, and does not make it a d62.
    const text = wasDice.current && !isWhole && /\d/.test(key) && /d\d$/.test(input.value) ? `+${key}` : key;
    const all = isWhole && !(key && input.value.endsWith("+"));
    wasDice.current = isWhole;
    const [start, end] = all ? [0, input.value.length] : [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    input.setRangeText(text, text === "" && start === end ? Math.max(0, start - 1) : start, end, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  const digit = (key: string): VNode => (
    <Button key={key} kind="quiet" repeats onClick={() => press(key)}>
      {key}
    </Button>
  );

  return (
    <div ref={frame} class="stack pad">
      <Input label={label} field={field} placeholder={label} hint={hint} hideLabel focused keys="none" />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: this only keeps the focus in the input */}
      <div class="key-sets" onMouseDown={(event) => event.preventDefault()}>
        <div class="keys">
          {[..."123456789"].map(digit)}
          <Button kind="link" onClick={() => press("", true)}>
            Clear
          </Button>
          {digit("0")}
          <IconButton repeats icon="erase" label="Backspace" onClick={() => press("")} />
        </div>
        {extras.length > 0 && (
          <div class="keys">
            {extras.map((key) => (
              <Button key={key} kind="pill" onClick={() => press(key, /^\d/.test(key))}>
                {key}
              </Button>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
