import { type VNode } from "preact";
import { type Effect, effectKey, roundsLeft } from "../../../../rules/aq/core/effect.ts";
import { counted, shortened, signed } from "../../../../rules/words.ts";
import { openLayer } from "../../../kit/layers/navigation.ts";
import { type AqProps, characterOf } from "../session.ts";
import { EffectsDialog } from "./EffectsDialog.tsx";

const MOST_COUNTDOWNS = 8;

function describeRoundsLeft(effect: Effect): string | null {
  const left = roundsLeft(effect);
  return left === null ? null : counted(left, "round");
}

/** The effects in force, each with the rounds that it has left. */
export function Countdowns({ session }: AqProps): VNode | null {
  const { effects } = characterOf(session);
  return effects.length === 0 ? null : (
    <button type="button" class="countdowns" onClick={() => openLayer(<EffectsDialog session={session} />)}>
      <span class="unseen">Effects in force: </span>
      {effects.slice(0, MOST_COUNTDOWNS).map((effect) => (
        <span key={effectKey(effect)} data-waiting={effect.waiting || undefined}>
          {shortened(effect.name, 24)} <b>
            {effect.waiting ? "next round" : describeRoundsLeft(effect)}
          </b>{" "}
        </span>
      ))}
      {effects.length > MOST_COUNTDOWNS && <span>{signed(effects.length - MOST_COUNTDOWNS)}</span>}
    </button>
  );
}
