import { type VNode } from "preact";
import { shortened } from "../../../rules/words.ts";
import { type AnySession } from "../../../state/session.ts";
import { type Note } from "../../../storage/notes.ts";
import { newId } from "../../../storage/sheet.ts";
import { Block } from "../../kit/controls/Block.tsx";
import { Button } from "../../kit/controls/Button.tsx";
import { ListRow } from "../../kit/controls/ListRow.tsx";
import { openLayer } from "../../kit/layers/navigation.ts";
import { NoteDialog } from "./NoteDialog.tsx";
import { NoteText } from "./NoteText.tsx";

/** The first note is written on the sheet itself, and the others open from their titles. */
export function Notes({ session }: { session: AnySession }): VNode {
  const [first, ...others] = session.notes.value as [Note, ...Note[]];
  const add = (
    <Button
      kind="link"
      label="Add a note"
      onClick={() => openLayer(<NoteDialog session={session} id={newId()} />)}
    >
      Add
    </Button>
  );
  return (
    <Block title="Notes" tools={add}>
      <NoteText session={session} id={first.id} label="Notes" class="notes" rows={3} />
      <ul>
        {others.map(({ id, title, text }) => (
          <ListRow
            key={id}
            name={title || "Untitled"}
            detail={shortened(text, 90)}
            onClick={() => openLayer(<NoteDialog session={session} id={id} />)}
          />
        ))}
      </ul>
    </Block>
  );
}
