import { type VNode } from "preact";
import { useState } from "preact/hooks";
import { sum } from "../../../rules/dice/roll.ts";
import { counted, shortened } from "../../../rules/words.ts";
import { type AnySession } from "../../../state/session.ts";
import { soundEntries } from "../../../storage/schema/journal.ts";
import { Block } from "../../kit/controls/Block.tsx";
import { Button } from "../../kit/controls/Button.tsx";
import { ListRow } from "../../kit/controls/ListRow.tsx";
import { matcher, searchable } from "../../kit/forms/Search.tsx";
import { openLayer } from "../../kit/layers/navigation.ts";
import { NoteDialog } from "../notes/NoteDialog.tsx";
import { Days } from "./Days.tsx";
import { type useIndex } from "./use-index.ts";

/** Something of a sheet that a search can find. */
export interface Findable {
  name: string;
  detail?: string;
  open?(): unknown;
}

/** By the heading that they are found under. */
export type Findables = Record<string, Findable[]>;

const MOST_SHOWN = 30;

/** The line of a long note that matches best, or else its beginning. */
const excerptOf = (text: string, isFound: (text: string) => boolean): string => {
  const line = text.split(/\n|(?<=[.!?]) /).find((each) => isFound(searchable(each)));
  return shortened(line ?? text, 200);
};

interface Props {
  session: AnySession;
  query: string;
  findables: Findables;
  index: ReturnType<typeof useIndex>;
}

export function Found({ session, query, findables, index }: Props): VNode {
  const [limit, setLimit] = useState(MOST_SHOWN);
  const isFound = matcher(query);
  const notes = session.notes.value.map(({ id, title, text }) => ({
    name: title || "Untitled",
    detail: text,
    open: () => openLayer(<NoteDialog session={session} id={id} />),
  }));
  const groups = Object.entries<Findable[]>({ Notes: notes, ...findables })
    .map(([title, things]) => ({
      title,
      things: things.filter(({ name, detail = "" }) => isFound(searchable(`${name} ${detail}`))),
    }))
    .filter(({ things }) => things.length > 0);
  const entries = index.entries.filter(({ text }) => isFound(text));
  const counts = [entries.length, ...groups.map(({ things }) => things.length)];
  const shown = soundEntries(entries.slice(-limit).map(({ record }) => record));

  return (
    <>
      <p class="hint" role="status" data-searched={index.isWhole || undefined}>
        {index.isWhole ? `${counted(sum(counts), "match", "matches")}.` : "Searching the journal…"}
      </p>
      {groups.map(({ title, things }) => (
        <Block key={title} title={title}>
          <ul>
            {things.slice(0, limit).map(({ name, detail = "", open }, place) => (
              <ListRow key={place} name={name} detail={excerptOf(detail, isFound)} onClick={open} />
            ))}
          </ul>
        </Block>
      ))}
      {shown.length > 0 && (
        <Block title="Journal">
          <Days moves={shown.map((entry) => ({ ...entry, undone: index.undone.has(entry.seq) })).reverse()} />
        </Block>
      )}
      {Math.max(...counts) > limit && (
        <Button kind="quiet" onClick={() => setLimit(limit * 4)}>
          Show more
        </Button>
      )}
    </>
  );
}
