import { halved, withHitDamage } from "../core/harm.ts";
import { type Combatant, isInPlay } from "./combatant.ts";
import { seize } from "./holds.ts";
import { envenom, inflict } from "./resistance.ts";
import { type CombatTurn, combatantIn, type Hit } from "./scene.ts";
import { hurtAttacker, meetWards, soak } from "./wards.ts";

/** Returns whether the hit got as far as its target. */
function deliver(turn: CombatTurn, target: Combatant, hit: Hit, damage: number): boolean {
  const { delivery, attackRoll, shock, poison } = hit;
  if (shock) {
    inflict(turn, target, { ...shock, blow: { damage: String(damage) } }, delivery, attackRoll);
    return true;
  }
  const { fate, halvings } = meetWards(turn, target, delivery, true, attackRoll);
  if (fate === "reflected") hurtAttacker(turn, delivery, halved(damage, halvings));
  if (fate !== "lands") return false;
  const taken = soak(turn, target, delivery, halved(damage, halvings), hit.limb);
  if (taken > 0 && poison) envenom(turn, target, poison);
  return true;
}

/** Takes a hit through its target's wards to DP, with all that it carries. */
export function landHit(turn: CombatTurn, hit: Hit): void {
  const { delivery, damage, riders = [] } = hit;
  const target = combatantIn(turn.state, hit.target);
  turn.witness?.(hit);
  if (damage === null) seize(turn, target, delivery.source);
  else if (deliver(turn, target, hit, damage)) {
    for (const { harm, su } of riders) {
      if (isInPlay(target))
        inflict(turn, target, withHitDamage(harm, damage), { ...delivery, style: null, su });
    }
  }
}
