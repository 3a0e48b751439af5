import { useSignal } from "@preact/signals";
import { type VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type AnySession } from "../../../state/session.ts";
import { useDerived } from "../../../state/watched.ts";
import { type JournalEntry } from "../../../storage/sheet.ts";
import { IconButton } from "../../kit/controls/Button.tsx";
import { Stage, stagedRolls } from "../../kit/dice/Stage.tsx";
import { closeOnBack, route } from "../../kit/layers/navigation.ts";

interface Props {
  session: AnySession;
  /** The tab has a stage of its own for such a move. */
  except?: (entry: JournalEntry) => boolean;
}

/** A stage that rises over the foot of a tab when a move rolls dice, and stays until the next move. */
export function LastRoll({ session, except }: Props): VNode | null {
  const seen = useSignal(session.journal.peek().at(-1)?.seq);
  const entry = useDerived(() => {
    const last = session.journal.value.at(-1);
    return (
      last?.seq !== seen.value && last?.lines.some(({ rolls }) => rolls.length > 0) && !except?.(last) && last
    );
  });
  const putAway = (): void => {
    seen.value = session.journal.peek().at(-1)?.seq;
  };
  useEffect(() => (entry ? closeOnBack(putAway) : undefined), [entry, route.value]);
  return entry ? (
    <div class="last-roll">
      <Stage>{stagedRolls(entry)}</Stage>
      <IconButton icon="close" label="Put the dice away" onClick={putAway} />
    </div>
  ) : null;
}
