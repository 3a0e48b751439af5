import { refuseIf } from "../../refusal.ts";
import { rollPlan } from "../core/checks.ts";
import { addEffect, endEffects, isSameEffect } from "../core/effect.ts";
import { type Attack, type AttackPlan, mustTakeUp, planAttacks, whyNoAttack } from "./attack-plan.ts";
import { type Combatant, isInPlay } from "./combatant.ts";
import { noteDefence } from "./defences.ts";
import { dropEverything, shotsLeft, takeShot, takeUp } from "./hands.ts";
import { inflict } from "./resistance.ts";
import { type CombatTurn } from "./scene.ts";
import { STRESSED_STRENGTH, spendStress } from "./stress.ts";
import { describeSwings, landSwings, rollSwings, swingsHeadline } from "./swings.ts";
import { isYou } from "./voice.ts";

function strike(turn: CombatTurn, plans: AttackPlan[]): void {
  const [{ attacker, target, arm, outside }] = plans as [AttackPlan];
  const { name, resist, damage, su = null } = arm;
  if (!isInPlay(target) || shotsLeft(attacker, arm) === 0) return;
  if (resist && damage) {
    const delivery = { style: null, su, source: attacker.id, outside };
    for (const _ of plans) inflict(turn, target, { name, resist, blow: { damage } }, delivery);
    return;
  }
  const swings = rollSwings(turn, plans, `${name} to hit${isYou(target) ? " you" : ""}`);
  turn.say(describeSwings(swings), isYou(attacker) && swings.some(({ hit }) => hit) ? "hit" : undefined, {
    headline: swingsHeadline(swings),
  });
  landSwings(turn, swings);
  takeShot(turn, attacker, arm);
}

/** The strikes that one attack comes to, once its specialisation is rolled. */
function specialise(turn: CombatTurn, plan: AttackPlan): AttackPlan[] {
  const { special } = plan;
  if (
    !special ||
    !isInPlay(plan.target) ||
    shotsLeft(plan.attacker, plan.arm) === 0 ||
    !rollPlan(turn, special.check)
  )
    return [plan];
  const bonus = { name: "specialisation", amount: special.dice };
  if (special.improves === "accuracy") return [{ ...plan, toHit: [...plan.toHit, bonus] }];
  if (special.improves === "damage") return [{ ...plan, toDamage: [...plan.toDamage, bonus] }];
  return Array.from({ length: 1 + special.dice }, () => plan);
}

function getReady(turn: CombatTurn, attacker: Combatant, { arm, stress }: Attack): void {
  if (arm.style === "grapple") dropEverything(turn, attacker);
  if (mustTakeUp(attacker, arm)) takeUp(turn, attacker, arm.name);
  if (stress) {
    spendStress(turn, attacker, "STR");
    addEffect(attacker, STRESSED_STRENGTH);
  }
}

export function attack(turn: CombatTurn, move: Attack): string {
  const { state } = turn;
  refuseIf(whyNoAttack(state, move));
  const plans = planAttacks(state, move);
  const attackers = [...new Set(plans.map(({ attacker }) => attacker))];
  if (move.defence !== undefined) noteDefence(state, move.target ?? null, move.arm.style, move.defence);
  for (const attacker of attackers) getReady(turn, attacker, move);

  // An adventurer rolls each attack by itself, and can stop when the target falls. Anyone else's come in one handful.
  if (move.special || attackers.some(({ kind }) => kind === "adventurer")) {
    for (const plan of plans) for (const each of specialise(turn, plan)) strike(turn, [each]);
  } else strike(turn, plans);

  // With no round to last for, stress covers only this roll.
  if (!state.melee)
    for (const attacker of attackers)
      endEffects(attacker, (effect) => isSameEffect(effect, STRESSED_STRENGTH));
  const isGrapple = move.arm.style === "grapple";
  if (attackers.some(isYou)) return isGrapple ? "Grapple" : `${move.arm.name} attack`;
  return isGrapple ? "Their grapple" : "Their attack";
}
