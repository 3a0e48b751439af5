import { type VNode } from "preact";
import { SUPPLIES, type Supply } from "../../../../rules/aq/character/supplies.ts";
import { Button } from "../../../kit/controls/Button.tsx";
import { Dialog, useFinish } from "../../../kit/layers/Dialog.tsx";
import { openLayer } from "../../../kit/layers/navigation.ts";
import { Amounts } from "../../../sheet/frame/Amounts.tsx";
import { type AqProps, characterOf } from "../session.ts";
import { AdvanceDialog } from "./AdvanceDialog.tsx";

const USUAL = [-5, -10, -25, -100, -500];

export function SupplyDialog({ session, supply }: AqProps & { supply: Supply }): VNode {
  const finish = useFinish();
  const { name, range, write } = SUPPLIES[supply];
  return (
    <Dialog title={`${name}: ${write(characterOf(session)[supply])}`}>
      {supply === "experience" && (
        <Button
          icon="star"
          caption="A skill, a specialisation, a spell group or a stat"
          onClick={() => finish().then(() => openLayer(<AdvanceDialog session={session} />))}
        >
          Advance
        </Button>
      )}
      <Amounts
        max={range.max}
        usual={USUAL}
        dollars={supply === "cents"}
        apply={(by) => session.play({ type: "adjustSupply", supply, by })}
      />
    </Dialog>
  );
}
