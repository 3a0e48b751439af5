import type { VNode } from "preact";
import { isPoisoned, poisonCheck } from "../../../rules/aq/time.ts";
import { Button } from "../../controls/Button.tsx";
import { openTime } from "../dialogs.ts";
import { Effects } from "../Effects.tsx";
import type { AqProps } from "../session.ts";
import { Held } from "./Grapple.tsx";
import { Opponents } from "./Opponents.tsx";
import { Round, StartMelee } from "./Round.tsx";
import { Weapons } from "./Weapons.tsx";

export function MeleeTab({ session }: AqProps): VNode {
  const { state } = session.sheet.value;
  const { melee, held } = state;
  return (
    <div class="cards">
      {melee ? <Round session={session} melee={melee} /> : <StartMelee session={session} />}
      {held && <Held session={session} hold={held} />}
      <Opponents session={session} />
      <Weapons session={session} />
      <Effects session={session} />
      {melee && (
        <Button
          caption={isPoisoned(state) ? "Poison acts as the last round ends" : undefined}
          onClick={() =>
            poisonCheck(state) ? openTime({ session, endsMelee: true }) : session.play({ type: "endMelee" })
          }
        >
          End melee
        </Button>
      )}
    </div>
  );
}
