import { type VNode } from "preact";
import { Button } from "../../../kit/controls/Button.tsx";
import { Dialog, useFinish } from "../../../kit/layers/Dialog.tsx";
import { SPANS } from "../../aq/combat/options.ts";
import { type TableProps } from "../session.ts";

export function PassTime({ session }: TableProps): VNode {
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
