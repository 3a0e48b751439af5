import type { VNode } from "preact";
import { CONDITION_NAMES } from "../../rules/aq/character.ts";
import { type Effect, roundsLeft } from "../../rules/aq/effect.ts";
import { roundName } from "../../rules/aq/melee.ts";
import { poisonCheck } from "../../rules/aq/time.ts";
import { shortened } from "../../rules/words.ts";
import { Score } from "../sheet/Meter.tsx";
import { lazyDialog } from "../shell/lazy.tsx";
import { joined } from "./describe.ts";
import { openTime } from "./dialogs.ts";
import type { AqProps } from "./session.ts";

const openDp = lazyDialog(async () => (await import("./PoolDialogs.tsx")).DpDialog);
const openSu = lazyDialog(async () => (await import("./PoolDialogs.tsx")).SuDialog);

const MOST_COUNTDOWNS = 8;

function Countdowns({ effects }: { effects: Effect[] }): VNode {
  return (
    <ul class="countdowns" aria-label="Effects in force">
      {effects.slice(0, MOST_COUNTDOWNS).map((effect) => (
        <li key={`${effect.name} ${effect.waiting}`} class="tag" data-waiting={effect.waiting || undefined}>
          {shortened(effect.name, 24)} <b>{effect.waiting ? "next round" : roundsLeft(effect)}</b>
        </li>
      ))}
      {effects.length > MOST_COUNTDOWNS && <li class="tag">{effects.length - MOST_COUNTDOWNS} more</li>}
    </ul>
  );
}

export function Vitals({ session }: AqProps): VNode {
  const { state } = session.sheet.value;
  const { dp, su, condition, melee, held, effects } = state;
  // A round that calls for a roll shows its chance first.
  const advance = (): unknown =>
    melee && !poisonCheck(state) ? session.play({ type: "nextRound" }) : openTime({ session });
  return (
    <>
      <div class="scores">
        <Score
          name="DP"
          value={dp.current}
          max={dp.max}
          adjust={(by) => session.play({ type: "adjustDp", by })}
          change={() => openDp({ session })}
        />
        <Score
          name="SU"
          value={su.current}
          max={su.max}
          adjust={(by) => session.play({ type: "adjustSu", by })}
          change={() => openSu({ session })}
        />
        <div class="score condition" data-condition={condition}>
          <p>
            <b>{CONDITION_NAMES[condition]}</b>
            <small>{joined([held && "Held", melee && roundName(melee)])}</small>
          </p>
          <button type="button" onClick={advance}>
            {melee ? "Next round" : "Pass time"}
          </button>
        </div>
      </div>
      {effects.length > 0 && <Countdowns effects={effects} />}
    </>
  );
}
