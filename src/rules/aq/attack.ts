import { rollNotation } from "../dice/evaluate.ts";
import { clamp } from "../limits.ts";
import { refuseIf } from "../refusal.ts";
import { figure } from "../words.ts";
import { enchantmentOf } from "./arms.ts";
import { type Attack, type AttackPlan, planAttack, whyNoAttack } from "./attack-plan.ts";
import type { AqTurn, Strike } from "./character.ts";
import { rollPlan } from "./checks.ts";
import { addEffect, endEffects, totalOf } from "./effect.ts";
import { dropEverything, readyWeapon } from "./hands.ts";
import { harmOther, takePrompt, withHitDamage } from "./harm.ts";
import { findFoe, hurtFoe, isUp } from "./opponents.ts";
import { STRESSED_STRENGTH, spendStress } from "./stress.ts";
import { describeAddends, describeSum } from "./sums.ts";
import { AQ_LIMITS, STYLE_TERMS } from "./terms.ts";
import { hits, NATURAL_HIT, NATURAL_MISS } from "./to-hit.ts";

/** Only the weapon's own damage is doubled. Bonuses and spell dice are added afterwards. */
function rollDamage(
  turn: AqTurn,
  { arm, toDamage }: AttackPlan,
  notation: string,
  critical: boolean,
): number {
  const { doublings, flame } = enchantmentOf(turn.state, arm);
  const doubledBy = [...(critical ? ["critical"] : []), ...doublings];
  const own = rollNotation(turn, notation, `${arm.name} damage`);
  const burn = flame ? [{ name: flame.name, amount: rollNotation(turn, flame.damage, flame.name) }] : [];
  const added = [...toDamage, ...burn];
  const damage = clamp(own * 2 ** doubledBy.length + totalOf(added), AQ_LIMITS.points);
  const working = [...doubledBy.map((name) => `× 2 ${name}`), describeAddends(added)].join(" ").trim();
  turn.say(`${figure(damage)} damage${working && ` (${figure(own)} ${working})`}.`);
  return damage;
}

function landStrike(turn: AqTurn, { target, limb, damage, harms }: Strike): void {
  const foe = findFoe(turn.state, target);
  if (damage === null) {
    if (foe) foe.opponent.held ??= { holders: [null], failedTries: 0 };
    turn.say(`You hold ${foe?.name ?? "them"}.`);
    return;
  }
  if (foe) hurtFoe(turn, foe, damage, limb);
  if (foe && !isUp(foe)) return;
  for (const harm of harms) harmOther(turn, withHitDamage(harm, damage), target, null);
}

function describeVerdict(face: number, hit: boolean | undefined, { arm, defence }: AttackPlan): string {
  if (face === NATURAL_MISS) return "A natural 1 misses.";
  if (face === NATURAL_HIT) return "A natural 20 hits.";
  const name = STYLE_TERMS[arm.style].defence;
  return hit === undefined
    ? `Ask the GM if that meets their ${name}.`
    : `That ${hit ? "hits" : "misses"} ${name} ${defence}.`;
}

function strike(turn: AqTurn, plan: AttackPlan, { target = null, limb = false }: Attack): void {
  const { state } = turn;
  const { arm, defence, toHit } = plan;
  if (arm.resist && arm.damage) {
    harmOther(turn, { name: arm.name, resist: arm.resist, blow: { damage: arm.damage } }, target, null);
    return;
  }
  const face = turn.total(1, 20, `${arm.name} to hit`);
  const hit = hits(face, totalOf(toHit), defence);
  turn.say(
    `${arm.name}: ${describeSum(face, toHit)}. ${describeVerdict(face, hit, plan)}`,
    hit ? "hit" : undefined,
  );
  if (hit === false) return;

  const damage = arm.damage === null ? null : rollDamage(turn, plan, arm.damage, face === NATURAL_HIT);
  const blow: Strike = { target, limb, damage, harms: enchantmentOf(state, arm).harms };
  if (hit) landStrike(turn, blow);
  else if (target !== null || blow.harms.length > 0) {
    state.prompts.push({ kind: "hit", id: state.nextId++, total: face + totalOf(toHit), strike: blow });
  }
}

/** The strikes that one attack comes to, once its specialisation is rolled. */
function specialise(turn: AqTurn, plan: AttackPlan, { special }: Attack): AttackPlan[] {
  if (!special || !plan.special || !rollPlan(turn, plan.special)) return [plan];
  const bonus = { name: "specialisation", amount: special.dice };
  if (special.improves === "accuracy") return [{ ...plan, toHit: [...plan.toHit, bonus] }];
  if (special.improves === "damage") return [{ ...plan, toDamage: [...plan.toDamage, bonus] }];
  return Array.from({ length: 1 + special.dice }, () => plan);
}

export function attack(turn: AqTurn, move: Attack): string {
  const { state } = turn;
  refuseIf(whyNoAttack(state, move));
  const plan = planAttack(state, move);
  const { kind, name } = plan.arm;
  if (kind === "grapple") dropEverything(turn);
  if (kind === "weapon" && name !== state.readied) readyWeapon(turn, { name });
  if (move.stress) {
    spendStress(turn, "STR");
    addEffect(state, STRESSED_STRENGTH);
  }

  const foe = findFoe(state, move.target);
  const wasUp = foe !== undefined && isUp(foe);
  const felled = (): boolean => wasUp && !isUp(foe);
  const count = kind === "grapple" ? 1 : (move.count ?? 1);
  for (let made = 0; made < count && !felled(); made++) {
    for (const each of specialise(turn, plan, move)) if (!felled()) strike(turn, each, move);
  }
  // With no round to last for, stress covers only this roll.
  if (!state.melee) endEffects(state, (effect) => effect.name === STRESSED_STRENGTH.name);
  return kind === "grapple" ? name : `${name} attack`;
}

/** The GM's answer to an attack on a secret defence value. */
export function confirmHit(turn: AqTurn, { id, hit }: { id: number; hit: boolean }): string {
  const prompt = takePrompt(turn.state, "hit", id);
  turn.say(`The GM says ${figure(prompt.total)} ${hit ? "hits" : "misses"}.`, hit ? "hit" : undefined);
  if (hit) landStrike(turn, prompt.strike);
  return hit ? "Hit" : "Miss";
}
