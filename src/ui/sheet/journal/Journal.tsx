import { useSignal } from "@preact/signals";
import { type VNode } from "preact";
import { useEffect } from "preact/hooks";
import { movesIn, readEntries } from "../../../state/journal.ts";
import { notice } from "../../../state/notice.ts";
import { type AnySession } from "../../../state/session.ts";
import { type JournalEntry } from "../../../storage/sheet.ts";
import { Block } from "../../kit/controls/Block.tsx";
import { Button } from "../../kit/controls/Button.tsx";
import { openLayer } from "../../kit/layers/navigation.ts";
import { Days } from "./Days.tsx";
import { ShareJournal } from "./ShareJournal.tsx";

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
  const tools = (
    <Button
      kind="link"
      label="Share the journal"
      onClick={() => openLayer(<ShareJournal session={session} />)}
    >
      Share
    </Button>
  );
  const showEarlier = (): void => {
    wantedFrom.value = Math.max(0, from - BATCH);
  };
  return (
    <Block title="Journal" tools={tools}>
      <Days moves={moves} />
      {from > 0 && (
        <Button kind="quiet" onClick={showEarlier}>
          Show earlier
        </Button>
      )}
    </Block>
  );
}
