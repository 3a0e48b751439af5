import { type Amount, rollAmount } from "../../amount.ts";
import { clamp } from "../../limits.ts";
import { type Refusal, refusal, refuse, refuseIf } from "../../refusal.ts";
import {
  addEffect,
  describeSpan,
  type EffectName,
  type EffectPlan,
  isSameEffect,
  type Who,
} from "../core/effect.ts";
import { type Harm } from "../core/harm.ts";
import { AQ_LIMITS } from "../core/limits.ts";
import { specialsOf } from "./arm.ts";
import { type Attack } from "./attack-plan.ts";
import { type Combatant } from "./combatant.ts";
import { dispel } from "./effects.ts";
import { whyNoFight, whyOutOfPlay } from "./hindrances.ts";
import { landHit } from "./hits.ts";
import { endHold, holdOrRefuse, sayHeld, seize } from "./holds.ts";
import { hasDoseOf, inflict } from "./resistance.ts";
import {
  type CombatTurn,
  combatantIn,
  type Delivery,
  type Hit,
  listedIn,
  type Scene,
  UNAIMED,
} from "./scene.ts";
import { doing, isYou, nameOf } from "./voice.ts";

/* What the GM says has happened, with no roll here. */

export function whyNoHold(scene: Scene, who: Combatant, holder: Combatant): Refusal | undefined {
  if (holder.id !== null && holder.id === who.id)
    return refusal("not-allowed", "It takes two to make a hold.");
  return whyOutOfPlay(who) ?? whyNoFight(scene, holder);
}

/** On the GM's word, with no roll here. */
export function takeHold(
  turn: CombatTurn,
  { who, by, again }: { who: Who; by: Who; again?: boolean },
): string {
  const [held, holder] = [combatantIn(turn.state, who), combatantIn(turn.state, by)];
  refuseIf(whyNoHold(turn.state, held, holder));
  seize(turn, held, holder.id, again);
  return "Hold";
}

/** Takes away one grip of one holder. */
export function loosenHold(turn: CombatTurn, { who, by }: { who: Who; by: Who }): string {
  const held = combatantIn(turn.state, who);
  const hold = holdOrRefuse(turn.state, held);
  if (!hold.holders.includes(by)) refuse("missing", "That holder has let go already.");
  hold.holders.splice(hold.holders.lastIndexOf(by), 1);
  if (hold.holders.length > 0) sayHeld(turn, held, hold);
  return "Let go";
}

/** Ends a hold for a throw by one of its holders. */
function hurl({ state, say }: CombatTurn, who: Combatant, by: Who, feet: number): void {
  const hold = holdOrRefuse(state, who);
  const thrower = combatantIn(state, by, "the holder");
  if (!hold.holders.includes(by)) refuse("not-allowed", "Only a holder can throw.");
  refuseIf(whyNoFight(state, thrower));
  endHold(state, hold);
  say(`${doing(thrower, "throw")} ${nameOf(who)} ${feet} ft.`, isYou(thrower) ? "hit" : undefined);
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

/** Damage that the GM has given, as a figure or as dice. */
export function takeHit(turn: CombatTurn, hit: Omit<Hit, "damage"> & { damage: Amount }): string {
  const { state } = turn;
  refuseIf(
    whyOutOfPlay(combatantIn(state, hit.target)) ??
      whyNoFight(state, combatantIn(state, hit.delivery.source)),
  );
  const damage = clamp(Math.abs(rollAmount(turn, hit.damage, "DP")), AQ_LIMITS.points);
  landHit(turn, { ...hit, damage });
  return `${damage} damage`;
}

export function suffer(
  turn: CombatTurn,
  { who, harm, delivery }: { who: number; harm: Harm; delivery: Delivery },
): string {
  const victim = listedIn(turn.state, who);
  refuseIf(whyOutOfPlay(victim));
  if (delivery.su === null && hasDoseOf(turn.state, victim, harm)) {
    refuse("duplicate", `${harm.name} is in ${nameOf(victim)} already, and doses do not add up.`);
  }
  inflict(turn, victim, harm, delivery);
  return harm.name;
}

export function startEffect(
  { state, say }: CombatTurn,
  { who, effect }: { who: number; effect: EffectPlan },
): string {
  const bearer = listedIn(state, who);
  const again = bearer.effects.some((each) => isSameEffect(each, effect)) ? " again" : "";
  addEffect(bearer, effect);
  say(
    `${effect.name} begins${again}${isYou(bearer) ? "" : ` on ${nameOf(bearer)}`}, ${describeSpan(effect, false)}.`,
  );
  return effect.name;
}

/** An antidote, a cure or the GM's word. */
export function endEffect(turn: CombatTurn, { who, name, own }: { who: number } & EffectName): string {
  if (!dispel(turn, listedIn(turn.state, who), (effect) => isSameEffect(effect, { name, own }))) {
    refuse("missing", `${name} has ended already.`);
  }
  return `End ${name}`;
}
