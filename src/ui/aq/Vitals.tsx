import { type VNode } from "preact";
import { hasSu } from "../../rules/aq/character/character.ts";
import { isInDanger } from "../../rules/aq/combat/harm/damage.ts";
import { poisonCheck } from "../../rules/aq/combat/harm/poisons.ts";
import { CONDITION_NAMES, YOU } from "../../rules/aq/combat/model/combatant.ts";
import { roundName } from "../../rules/aq/combat/model/melee.ts";
import { holdOn } from "../../rules/aq/combat/model/scene.ts";
import { joined } from "../../rules/words.ts";
import { Icon } from "../controls/Icon.tsx";
import { useDerived } from "../derived.ts";
import { Chip, Life } from "../sheet/Meter.tsx";
import { lazyDialog } from "../shell/lazy.tsx";
import { openSu, openTime } from "./dialogs.ts";
import { type AqProps, characterOf } from "./session.ts";

const openDp = lazyDialog(() => import("./DpDialog.tsx"));

function Dp({ session }: AqProps): VNode {
  const character = characterOf(session);
  const { current, max } = character.dp;
  return (
    <Life
      name="DP"
      value={current}
      max={max}
      danger={character.condition === "dead" ? "dead" : isInDanger(character) && "danger"}
      adjust={(by) => session.play({ type: "adjustDp", who: YOU, by })}
      change={() => openDp({ session })}
    />
  );
}

function Su({ session }: AqProps): VNode | null {
  const character = characterOf(session);
  const { current, max } = character.su;
  return hasSu(character) ? (
    <Chip name="SU" value={current} max={max} change={() => openSu({ session })} />
  ) : null;
}

function Clock({ session }: AqProps): VNode {
  const isInMelee = useDerived(() => session.state.melee !== null);
  // A round that calls for a roll shows its chance first.
  const advance = (): unknown =>
    isInMelee && !poisonCheck(characterOf(session))
      ? session.play({ type: "nextRound" })
      : openTime({ session });
  return (
    <button type="button" class="chip" onClick={advance}>
      <Icon name={isInMelee ? "next" : "time"} />
      <span class="meter-name">{isInMelee ? "Next round" : "Pass time"}</span>
    </button>
  );
}

export const Vitals = ({ session }: AqProps): VNode => (
  <>
    <Dp session={session} />
    <Su session={session} />
    <Clock session={session} />
  </>
);

/** For under the character's name. */
export function Subtitle({ session }: AqProps): VNode {
  const { state } = session;
  const { condition, example } = characterOf(session);
  const round = useDerived(() => state.melee && roundName(state.melee));
  const rest = joined([holdOn(state, YOU) && "Held", round, example && "Example"]);
  return (
    <>
      <b>{CONDITION_NAMES[condition]}</b>
      {rest && ` · ${rest}`}
    </>
  );
}
