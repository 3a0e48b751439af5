import { refuseIf } from "../../refusal.ts";
import { figure } from "../../words.ts";
import type { Who } from "../core/effect.ts";
import { halved, withHitDamage } from "../core/harm.ts";
import { specialsOf } from "./arm.ts";
import type { Attack } from "./attack-plan.ts";
import { type Combatant, isInPlay } from "./combatant.ts";
import { whyNoFight, whyOutOfPlay } from "./hindrances.ts";
import { hurl, seize } from "./holds.ts";
import { envenom, inflict } from "./resistance.ts";
import { type CombatTurn, combatantIn, type Hit, takePrompt, UNAIMED } from "./scene.ts";
import { isYou, nameOf } from "./voice.ts";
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
  if (damage === null) seize(turn, target, delivery.source);
  else if (deliver(turn, target, hit, damage)) {
    for (const { harm, su } of riders) {
      if (isInPlay(target))
        inflict(turn, target, withHitDamage(harm, damage), { ...delivery, style: null, su });
    }
  }
}

/** An attack whose rolls the GM has made, as the hit that it came to. */
export const hitFrom = (
  { attackers, arm, target = null, outside = false }: Attack,
  damage: number,
): Hit & { damage: number } => ({
  target,
  damage,
  delivery: {
    style: arm.style,
    su: null,
    source: attackers[0] ?? null,
    others: [...new Set(attackers)].slice(1),
    outside,
  },
  ...specialsOf(arm),
});

/** Damage that the GM has rolled. */
export function takeHit(turn: CombatTurn, hit: Hit & { damage: number }): string {
  const { state } = turn;
  refuseIf(
    whyOutOfPlay(combatantIn(state, hit.target)) ??
      whyNoFight(state, combatantIn(state, hit.delivery.source)),
  );
  landHit(turn, hit);
  return `${hit.damage} damage`;
}

/** The GM's answer to an attack on a secret defence value. */
export function confirmHit(turn: CombatTurn, { id, hit }: { id: number; hit: boolean }): string {
  const prompt = takePrompt(turn.state, "hit", id);
  turn.say(`The GM says ${figure(prompt.total)} ${hit ? "hits" : "misses"}.`, hit ? "hit" : undefined);
  if (hit) landHit(turn, prompt.hit);
  return hit ? "Hit" : "Miss";
}

export function throwHeld(
  turn: CombatTurn,
  { who, by, feet, damage }: { who: Who; by: Who; feet: number; damage: number },
): string {
  const thrown = combatantIn(turn.state, who);
  hurl(turn, thrown, by, feet);
  landHit(turn, { target: who, damage, delivery: { ...UNAIMED, style: "grapple", source: by } });
  return isYou(thrown) ? "Thrown" : `Throw ${nameOf(thrown)}`;
}
