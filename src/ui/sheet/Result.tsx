import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { vibrate } from "../../platform/device.ts";
import type { AnySession } from "../../state/session.ts";
import { setting } from "../../state/shelf.ts";
import { Sentence } from "../dice/Dice.tsx";

/** The log has the rest of a long entry. */
const MOST_LINES = 12;

/** What the last move did, read out to screen readers and felt as a buzz when it was a hit. */
export function Result({ session }: { session: AnySession }): VNode {
  const entry = session.journal.value.at(-1);
  const felt = useRef(entry?.seq);
  useEffect(() => {
    if (entry?.seq === felt.current) return;
    felt.current = entry?.seq;
    const blow = (["hurt", "hit"] as const).find((kind) => entry?.lines.some(({ tone }) => tone === kind));
    if (blow && setting("vibration")) vibrate(blow);
  }, [entry]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="result" role="status" tabIndex={0}>
      <div key={entry?.seq}>
        {entry?.lines.slice(-MOST_LINES).map((line, place) => (
          <Sentence key={place} line={line} />
        ))}
      </div>
    </div>
  );
}
