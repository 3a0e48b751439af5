import type { VNode } from "preact";
import { YOU } from "../../rules/aq/character/character.ts";
import { CONDITION_NAMES } from "../../rules/aq/combat/combatant.ts";
import { roundName } from "../../rules/aq/combat/melee.ts";
import { holdOn } from "../../rules/aq/combat/scene.ts";
import { poisonCheck } from "../../rules/aq/combat/time.ts";
import { roundsLeft } from "../../rules/aq/core/effect.ts";
import { shortened } from "../../rules/words.ts";
import { useDerived } from "../derived.ts";
import { Score } from "../sheet/Meter.tsx";
import { lazyDialog } from "../shell/lazy.tsx";
import { effectKey, joined } from "./describe.ts";
import { openTime } from "./dialogs.ts";
import type { AqProps } from "./session.ts";
import { characterOf } from "./session.ts";

const openDp = lazyDialog(async () => (await import("./PoolDialogs.tsx")).DpDialog);
const openSu = lazyDialog(async () => (await import("./PoolDialogs.tsx")).SuDialog);

const MOST_COUNTDOWNS = 8;

function Countdowns({ session }: AqProps): VNode | null {
  const { effects } = characterOf(session);
  if (effects.length === 0) return null;
  return (
    <ul class="countdowns" aria-label="Effects in force">
      {effects.slice(0, MOST_COUNTDOWNS).map((effect) => (
        <li key={effectKey(effect)} class="tag" data-waiting={effect.waiting || undefined}>
          {shortened(effect.name, 24)} <b>{effect.waiting ? "next round" : roundsLeft(effect)}</b>
        </li>
      ))}
      {effects.length > MOST_COUNTDOWNS && <li class="tag">{effects.length - MOST_COUNTDOWNS} more</li>}
    </ul>
  );
}

function Dp({ session }: AqProps): VNode {
  const { current, max } = characterOf(session).dp;
  const adjust = (by: number): unknown => session.play({ type: "adjustDp", who: YOU, by });
  return <Score name="DP" value={current} max={max} adjust={adjust} change={() => openDp({ session })} />;
}

function Su({ session }: AqProps): VNode {
  const { current, max } = characterOf(session).su;
  const adjust = (by: number): unknown => session.play({ type: "adjustSu", by });
  return <Score name="SU" value={current} max={max} adjust={adjust} change={() => openSu({ session })} />;
}

function Standing({ session }: AqProps): VNode {
  const { state } = session;
  const character = characterOf(session);
  const round = useDerived(() => state.melee && roundName(state.melee));
  // A round that calls for a roll shows its chance first.
  const advance = (): unknown =>
    round && !poisonCheck(character) ? session.play({ type: "nextRound" }) : openTime({ session });
  return (
    <div class="score condition" data-condition={character.condition}>
      <p>
        <b>{CONDITION_NAMES[character.condition]}</b>
        <small>{joined([holdOn(state, YOU) && "Held", round])}</small>
      </p>
      <button type="button" onClick={advance}>
        {round ? "Next round" : "Pass time"}
      </button>
    </div>
  );
}

export const Vitals = ({ session }: AqProps): VNode => (
  <>
    <div class="scores">
      <Dp session={session} />
      <Su session={session} />
      <Standing session={session} />
    </div>
    <Countdowns session={session} />
  </>
);
