import type { VNode } from "preact";
import type { Supply } from "../../rules/aq/character/supplies.ts";
import { SUPPLIES } from "../../rules/aq/character/supplies.ts";
import { figure } from "../../rules/words.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { Amounts } from "../sheet/Amounts.tsx";
import type { AqProps } from "./session.ts";
import { characterOf } from "./session.ts";

const USUAL = [5, 10, 25, 100, 500];

export function SupplyDialog({ session, supply }: AqProps & { supply: Supply }): VNode {
  const { name, range } = SUPPLIES[supply];
  return (
    <Dialog title={`${name}: ${figure(characterOf(session)[supply])}`}>
      <Amounts
        max={range.max}
        usual={USUAL}
        verbs={["Spend", "Gain"]}
        apply={(by) => session.play({ type: "adjustSupply", supply, by })}
      />
    </Dialog>
  );
}
