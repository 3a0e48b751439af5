import type { VNode } from "preact";
import { isPoisoned, poisonCheck } from "../../../rules/aq/combat/time.ts";
import { Button } from "../../controls/Button.tsx";
import { useDerived } from "../../derived.ts";
import { openTime } from "../dialogs.ts";
import { Effects } from "../Effects.tsx";
import type { AqProps } from "../session.ts";
import { characterOf } from "../session.ts";
import { Holds } from "./Grapple.tsx";
import { Opponents } from "./Opponents.tsx";
import { Round, StartMelee } from "./Round.tsx";
import { Weapons } from "./Weapons.tsx";

function EndMelee({ session }: AqProps): VNode {
  const character = characterOf(session);
  return (
    <Button
      caption={isPoisoned(character) ? "Poison acts as the last round ends" : undefined}
      onClick={() =>
        poisonCheck(character) ? openTime({ session, endsMelee: true }) : session.play({ type: "endMelee" })
      }
    >
      End melee
    </Button>
  );
}

export function MeleeTab({ session }: AqProps): VNode {
  const isUnderWay = useDerived(() => session.state.melee !== null);
  return (
    <div class="cards">
      {isUnderWay ? <Round session={session} /> : <StartMelee session={session} />}
      <Holds session={session} />
      <Opponents session={session} />
      <Weapons session={session} />
      <Effects session={session} />
      {isUnderWay && <EndMelee session={session} />}
    </div>
  );
}
