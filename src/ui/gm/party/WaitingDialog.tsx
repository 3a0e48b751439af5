import type { VNode } from "preact";
import { describePresent } from "../../../rules/aq/character/presents.ts";
import { type Card, waitingFor } from "../../../rules/gm/table.ts";
import { Button } from "../../controls/Button.tsx";
import { Dialog, useFinish } from "../../controls/Dialog.tsx";
import { ListRow } from "../../controls/ListRow.tsx";
import type { TableProps } from "../session.ts";
import { showResults } from "./handing.ts";

/** A code that was shown may not have been read, so hits wait until the GM says that the player has them. */
export default function WaitingDialog({ session, card }: TableProps & { card: Card }): VNode {
  const finish = useFinish();
  const waiting = waitingFor(session.state, card.id);
  const footer = (
    <>
      <Button onClick={() => finish(session.play({ type: "markHanded", who: card.id }))}>They have it</Button>
      <Button kind="primary" onClick={() => showResults(session, waiting)}>
        Show the code
      </Button>
    </>
  );
  return (
    <Dialog title={`For ${card.name}`} topic="The GM’s table" footer={footer}>
      <ul>
        {waiting.map(({ id, what }) => (
          <ListRow key={id} name={describePresent(what)} />
        ))}
      </ul>
      <p class="hint">
        Their sheet makes its own resistance checks. Scan it afterwards to bring this card into line.
      </p>
    </Dialog>
  );
}
