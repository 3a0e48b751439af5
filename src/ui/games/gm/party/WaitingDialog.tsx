import { type VNode } from "preact";
import { useState } from "preact/hooks";
import { type Card, waitingFor } from "../../../../rules/gm/table.ts";
import { transfer } from "../../../features/transfer/open.tsx";
import { Button } from "../../../kit/controls/Button.tsx";
import { useFinish } from "../../../kit/layers/Dialog.tsx";
import { type TableProps } from "../session.ts";
import { handingOf } from "./handing.ts";

/** A code that was shown may not have been read, so hits wait until the GM or a scan says that the player has them. */
export function WaitingDialog({ session, card }: TableProps & { card: Card }): VNode {
  const finish = useFinish();
  const [handing] = useState(() => handingOf(session, waitingFor(session.state, card.id)));
  const footer = (
    <Button
      kind="primary"
      caption="Their sheet makes its own resistance checks"
      onClick={() => finish(session.play({ type: "markHanded", who: card.id }))}
    >
      They have it
    </Button>
  );
  return <transfer.Show>{({ Send }) => <Send {...handing} footer={footer} />}</transfer.Show>;
}
