import { type RefObject, type VNode } from "preact";
import { useRef } from "preact/hooks";
import { type AnySession } from "../../../state/session.ts";
import { useGrowth } from "../../kit/forms/growth.ts";

interface Props {
  session: AnySession;
  id: string;
  label: string;
  class: string;
  rows: number;
  box?: RefObject<HTMLTextAreaElement | null>;
}

/** A note's text, saved as it is typed. What is refused leaves the box, so that it shows only what is kept. */
export function NoteText({ session, id, label, box, ...looks }: Props): VNode {
  const own = useRef<HTMLTextAreaElement>(null);
  const kept = (): string => session.notes.value.find((note) => note.id === id)?.text ?? "";
  useGrowth(box ?? own, kept());

  async function write(field: HTMLTextAreaElement): Promise<void> {
    if (!(await session.act({ type: "note", id, changes: { text: field.value } }))) field.value = kept();
  }

  return (
    <textarea
      {...looks}
      ref={box ?? own}
      aria-label={label}
      dir="auto"
      placeholder="Saved as you type"
      value={kept()}
      onInput={({ currentTarget }) => write(currentTarget)}
    />
  );
}
