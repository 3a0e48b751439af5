import "./journal.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { movesIn, readEntries } from "../../state/journal.ts";
import { notice } from "../../state/notice.ts";
import type { AnySession } from "../../state/session.ts";
import type { JournalEntry } from "../../storage/sheet.ts";
import { Block } from "../controls/Block.tsx";
import { Button } from "../controls/Button.tsx";
import { Sentence } from "../dice/Sentence.tsx";
import { when } from "../when.ts";

const BATCH = 100;

export function Journal({ session }: { session: AnySession }): VNode {
  const { head } = session;
  const journal = session.journal.value;
  const inMemoryFrom = journal[0]?.seq ?? head.nextSeq;
  const wantedFrom = useSignal(Number.POSITIVE_INFINITY);
  const earlier = useSignal<JournalEntry[]>([]);
  const from = Math.min(wantedFrom.value, inMemoryFrom);
  useEffect(() => {
    if (from === inMemoryFrom) return;
    readEntries(head.id, from, inMemoryFrom).then(
      (entries) => {
        earlier.value = entries;
      },
      () => {
        notice.value = "Earlier entries cannot be read just now.";
      },
    );
  }, [head.id, from, inMemoryFrom]);

  const moves = movesIn([...earlier.value.filter(({ seq }) => seq < inMemoryFrom), ...journal]);
  const times = moves.map(({ at }) => when(at));
  const showEarlier = (): void => {
    wantedFrom.value = Math.max(0, from - BATCH);
  };
  return (
    <Block title="Journal">
      <ol class="journal">
        {moves.map(({ seq, lines, undone }, place) => (
          <li key={seq} data-undone={undone || undefined}>
            {times[place] !== times[place - 1] && <time class="hint">{times[place]}</time>}
            {undone && <span class="tag">Undone</span>}
            {lines.map((line, row) => (
              <Sentence key={row} line={line} />
            ))}
          </li>
        ))}
      </ol>
      {from > 0 && (
        <Button kind="quiet" onClick={showEarlier}>
          Show earlier
        </Button>
      )}
    </Block>
  );
}
