import { type Amount, rollAmount } from "../../../amount.ts";
import { clamp } from "../../../limits.ts";
import { refuse, refuseIf } from "../../../refusal.ts";
import { type Who } from "../../core/effect.ts";
import { AQ_LIMITS } from "../../core/limits.ts";
import { endHold, holdOrRefuse } from "../grapple/holds.ts";
import { type Combatant } from "../model/combatant.ts";
import { whyNoFight } from "../model/hindrances.ts";
import { type CombatContext, combatantIn, UNAIMED } from "../model/scene.ts";
import { doing, isYou, nameOf } from "../model/sentences.ts";
import { landHit } from "./hits.ts";

/** Ends a hold for a throw by one of its holders. */
function hurl({ state, say }: CombatContext, who: Combatant, by: Who, feet: number): void {
  const hold = holdOrRefuse(state, who);
  const thrower = combatantIn(state, by, "the holder");
  if (!hold.holders.includes(by)) refuse("not-allowed", "Only a holder can throw.");
  refuseIf(whyNoFight(state, thrower));
  endHold(state, hold);
  say(`${doing(thrower, "throw")} ${nameOf(who)} ${feet} ft.`, isYou(thrower) ? "hit" : undefined);
}

export function throwHeld(
  context: CombatContext,
  { who, by, feet, damage: asked }: { who: Who; by: Who; feet: number; damage: Amount },
): string {
  const thrown = combatantIn(context.state, who);
  hurl(context, thrown, by, feet);
  const damage = clamp(Math.abs(rollAmount(context, asked, "DP")), AQ_LIMITS.points);
  landHit(context, { target: who, damage, delivery: { ...UNAIMED, style: "grapple", source: by } });
  return isYou(thrown) ? "Thrown" : `Throw ${nameOf(thrown)}`;
}
