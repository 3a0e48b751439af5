import { type VNode } from "preact";
import { SPANS } from "../../aq/TimeDialog.tsx";
import { Button } from "../../controls/Button.tsx";
import { Dialog, useFinish } from "../../controls/Dialog.tsx";
import { type TableProps } from "../session.ts";

export default function PassTime({ session }: TableProps): VNode {
  const finish = useFinish();
  return (
    <Dialog title="Let time pass" topic="Effects and time">
      <p class="hint">
        Effects and poisons count down on every card. Players pass the time on their own sheets.
      </p>
      <div class="columns">
        {SPANS.map(([span, name]) => (
          <Button key={span} onClick={() => finish(session.play({ type: "passTime", span }))}>
            {name}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
