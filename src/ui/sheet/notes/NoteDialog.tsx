import { type VNode } from "preact";
import { useRef } from "preact/hooks";
import { LIMITS } from "../../../rules/limits.ts";
import { type AnySession } from "../../../state/session.ts";
import { type Note } from "../../../storage/notes.ts";
import { Button } from "../../kit/controls/Button.tsx";
import { confirmErasing } from "../../kit/layers/Confirm.tsx";
import { Dialog, useFinish } from "../../kit/layers/Dialog.tsx";
import { NoteText } from "./NoteText.tsx";

/** It is saved as it is typed. One that is left empty is not kept. */
export function NoteDialog({ session, id }: { session: AnySession; id: string }): VNode {
  const finish = useFinish();
  const body = useRef<HTMLTextAreaElement>(null);
  const place = session.notes.value.findIndex((each) => each.id === id);
  const { title = "", text = "" } = session.notes.value[place] ?? {};
  const write = (changes?: Partial<Note>): unknown => session.act({ type: "note", id, changes });
  const footer = (
    <>
      {place > 0 && (
        <Button
          kind="danger"
          onClick={() => finish().then(() => confirmErasing(title || "this note", () => write()))}
        >
          Delete
        </Button>
      )}
      <Button kind="primary" onClick={finish}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title={title || "A note"} footer={footer} onLeave={() => place > 0 && !title && !text && write()}>
      {place !== 0 && (
        <input
          class="input"
          aria-label="Note title"
          dir="auto"
          placeholder="A title: a person, a place, a clue"
          maxLength={LIMITS.nameLength}
          autofocus={place < 0}
          value={title}
          onKeyUp={({ key }) => key === "Enter" && body.current?.focus()}
          onInput={({ currentTarget }) => write({ title: currentTarget.value })}
        />
      )}
      <NoteText session={session} id={id} box={body} label="Note text" class="input" rows={8} />
    </Dialog>
  );
}
