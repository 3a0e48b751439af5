import { type Amount, rollAmount } from "../../../amount.ts";
import { clamp } from "../../../limits.ts";
import { refuse, refuseIf } from "../../../refusal.ts";
import { figure } from "../../../words.ts";
import { halved, withHitDamage } from "../../core/harm.ts";
import { AQ_LIMITS } from "../../core/limits.ts";
import { seize } from "../grapple/holds.ts";
import { takeDamage } from "../harm/damage.ts";
import { envenom, inflict } from "../harm/resistance.ts";
import { tellHits } from "../harm/told-hits.ts";
import { hurtAttacker, meetWards, soak } from "../harm/wards.ts";
import { type Combatant, isInPlay, isOnOwnSheet } from "../model/combatant.ts";
import { whyNoFight, whyOutOfPlay } from "../model/hindrances.ts";
import { type CombatContext, combatantIn, type Delivery, type Hit, takePrompt } from "../model/scene.ts";
import { specialsOf } from "./arm.ts";
import { type Attack } from "./attack-plan.ts";

/** Returns whether the hit got as far as its target. */
function deliver(context: CombatContext, target: Combatant, hit: Hit, damage: number): boolean {
  const { delivery, attackRoll, shock, poison } = hit;
  if (shock) {
    inflict(context, target, { ...shock, blow: { damage: String(damage) } }, delivery, attackRoll);
    return true;
  }
  const { fate, halvings } = meetWards(context, target, delivery, true, attackRoll);
  if (fate === "reflected") hurtAttacker(context, target, delivery, halved(damage, halvings));
  if (fate !== "lands") return false;
  const taken = soak(context, target, delivery, halved(damage, halvings), hit.limb);
  if (taken > 0 && poison) envenom(context, target, poison);
  return true;
}

/** Takes a hit through its target's wards to DP, with all that it carries. */
export function landHit(context: CombatContext, hit: Hit): void {
  const { delivery, damage, riders = [] } = hit;
  const target = combatantIn(context.state, hit.target);
  if (damage === null) seize(context, target, delivery.source);
  else if (isOnOwnSheet(target)) tellHits(context, target, [hit]);
  else if (deliver(context, target, hit, damage)) {
    for (const { harm, su } of riders) {
      if (isInPlay(target))
        inflict(context, target, withHitDamage(harm, damage), { ...delivery, style: null, su });
    }
  }
}

/** The GM's answer to an attack on a secret defence value. It holds for every other of that total on that defence. */
export function confirmHit(context: CombatContext, { id, hit }: { id: number; hit: boolean }): string {
  const { state } = context;
  const first = takePrompt(state, "hit", id);
  const { target, delivery } = first.hit;
  const alike = state.prompts.filter(
    (each) =>
      each.kind === "hit" &&
      each.total === first.total &&
      target !== null &&
      each.hit.target === target &&
      each.hit.delivery.style === delivery.style,
  );
  context.say(`The GM says ${figure(first.total)} ${hit ? "hits" : "misses"}.`, hit ? "hit" : undefined);
  for (const prompt of [first, ...alike.map((each) => takePrompt(state, "hit", each.id))])
    if (hit && isInPlay(combatantIn(state, target))) landHit(context, prompt.hit);
  return hit ? "Hit" : "Miss";
}

type GivenHit = Omit<Hit, "damage"> & {
  damage: Amount;
  /** It goes straight to DP, past any protection. */
  isDirect?: boolean;
};

/** A sum of plain figures, such as 3+3+3, is that many hits. */
const hitsIn = (amount: Amount): Amount[] =>
  typeof amount !== "number" && /^[\d+ ]+$/.test(amount.dice) ? amount.dice.split("+").map(Number) : [amount];

/** An attack whose rolls the GM has made, as the hit that it came to. */
export const hitFrom = (
  { attackers, arm, target = null, outside = false }: Attack,
  damage: Amount,
): GivenHit => ({
  target,
  damage,
  delivery: {
    style: arm.style,
    su: arm.su ?? null,
    source: attackers[0] ?? null,
    others: [...new Set(attackers)].slice(1),
    outside,
  },
  ...specialsOf(arm),
});

/** Hits that are given one by one are the attackers' in turn. */
function byOneOf({ others = [], ...delivery }: Delivery, place: number): Delivery {
  const attackers = [delivery.source, ...others];
  return { ...delivery, source: attackers[place % attackers.length] ?? null };
}

/** Damage that the GM has given, as a figure or as dice. */
export function takeHit(context: CombatContext, { isDirect, ...hit }: GivenHit): string {
  const { state } = context;
  refuseIf(
    whyOutOfPlay(combatantIn(state, hit.target)) ??
      whyNoFight(state, combatantIn(state, hit.delivery.source)),
  );
  const amounts = hitsIn(hit.damage).map((each) =>
    clamp(Math.abs(rollAmount(context, each, "DP")), AQ_LIMITS.points),
  );
  if (amounts.length > 1 && hit.attackRoll)
    refuse("not-allowed", "Each hit has its own d20 for Deflect to beat, so take them one at a time.");
  for (const [place, damage] of amounts.entries()) {
    const delivery = amounts.length > 1 ? byOneOf(hit.delivery, place) : hit.delivery;
    const target = combatantIn(state, hit.target);
    if (!isInPlay(target)) break;
    if (!isDirect) landHit(context, { ...hit, delivery, damage });
    else {
      takeDamage(context, target, damage, hit.limb);
      if (damage > 0 && hit.poison) envenom(context, target, hit.poison);
    }
  }
  return `${amounts.join(" + ")} damage`;
}
