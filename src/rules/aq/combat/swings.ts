import { rollNotation } from "../../dice/evaluate.ts";
import { notationRange, termsOf } from "../../dice/notation.ts";
import { clamp } from "../../limits.ts";
import { marking, type Narrator } from "../../narrator.ts";
import { describeAddends, describeSum, totalOf } from "../../sums.ts";
import { counted, figure, listed } from "../../words.ts";
import { AQ_LIMITS } from "../core/limits.ts";
import { STYLE_TERMS } from "../core/styles.ts";
import { hits, NATURAL_HIT, NATURAL_MISS } from "../core/to-hit.ts";
import { specialsOf } from "./arm.ts";
import { type AttackPlan } from "./attack-plan.ts";
import { defenceAddends, isInPlay } from "./combatant.ts";
import { landHit } from "./hits.ts";
import { addPrompt, type CombatTurn, type Hit } from "./scene.ts";
import { doing, nameOf, rollingFor, rollName, whose } from "./voice.ts";
import { isProtected } from "./wards.ts";

/** An attack whose d20 has been rolled. */
export interface Swing {
  plan: AttackPlan;
  face: number;
  /** Undefined when it takes a defence value that only the GM knows. */
  hit: boolean | undefined;
}

const swingTotal = ({ plan, face }: Swing): number => face + totalOf(plan.toHit);

/** Dice that several of a group roll together go by the group's name. */
function rollingForAll(narrator: Narrator, plans: AttackPlan[]): Narrator {
  const [{ attacker }] = plans as [AttackPlan];
  const isAlone = plans.every((plan) => plan.attacker.id === attacker.id);
  return rollingFor(narrator, attacker, isAlone ? undefined : nameOf(attacker).replace(/ \d+$/, ""));
}

/** Rolls their d20s in one handful. */
export function rollSwings(narrator: Narrator, plans: AttackPlan[], purpose: string): Swing[] {
  const { roll } = rollingForAll(narrator, plans);
  const { faces } = roll({ count: plans.length, sides: 20, purpose, eachFace: plans.length > 1 });
  return plans.map((plan, place) => {
    const face = faces[place] as number;
    return { plan, face, hit: hits(face, totalOf(plan.toHit), plan.defence) };
  });
}

function describeDefence({ arm, target, defence }: AttackPlan): string {
  const name = STYLE_TERMS[arm.style].defence;
  if (defence === null) return `${target.kind === "adventurer" ? whose(target) : "their"} ${name}`;
  const addends = defenceAddends(target, arm.style);
  return `${target.kind === "adventurer" ? `${whose(target)} ` : ""}${name} ${describeSum(defence - totalOf(addends), addends)}`;
}

function describeVerdict({ plan, face, hit }: Swing): string {
  if (face === NATURAL_MISS) return "A natural 1 misses.";
  if (face === NATURAL_HIT) return "A natural 20 hits.";
  const defence = describeDefence(plan);
  return hit === undefined
    ? `The GM decides if that meets ${defence}.`
    : `That ${hit ? "hits" : "misses"} ${defence}.`;
}

/** For one or more swings with one arm at one target. */
export function describeSwings(swings: Swing[]): string {
  const [first] = swings as [Swing];
  const { attacker, arm, toHit, defence } = first.plan;
  if (swings.length === 1) {
    return `${rollName(attacker, arm.name)}: ${describeSum(first.face, toHit)}. ${describeVerdict(first)}`;
  }
  return defence === null
    ? `${arm.name}: ${listed(swings.map((swing) => figure(swingTotal(swing))))}. The GM decides which meet ${describeDefence(first.plan)}.`
    : `${arm.name}: ${swings.filter(({ hit }) => hit).length} of ${swings.length} attacks hit ${describeDefence(first.plan)}${totalOf(toHit) ? `, each with ${describeAddends(toHit)}` : ""}.`;
}

export function swingsHeadline(swings: Swing[]): string {
  const [first] = swings as [Swing];
  if (swings.some(({ hit }) => hit === undefined))
    return swings.length > 1 ? "The GM’s call" : `${figure(swingTotal(first))} to hit`;
  if (swings.length > 1) return `${swings.filter(({ hit }) => hit).length} of ${swings.length} hit`;
  return first.hit ? "Hit" : "Miss";
}

function sayDamage({ say }: Narrator, { hit, face }: Swing, damage: number, working: string, hits = 1): void {
  const blow = hits > 1 ? `${hits} hits` : face === NATURAL_HIT ? "Critical hit" : "Hit";
  say(
    `${figure(damage)} damage${working}.`,
    undefined,
    hit ? { headline: `${blow} for ${figure(damage)}` } : {},
  );
}

/** Only the weapon's own damage is doubled. Bonuses and spell dice are added afterwards. */
export const damageOf = (own: number, doublings: number, added: number): number =>
  clamp(own * 2 ** doublings + added, AQ_LIMITS.points);
function rollDamage(turn: Narrator, swing: Swing, notation: string): number {
  const { plan, face } = swing;
  const diceOf = (label: string): Narrator => marking(rollingFor(turn, plan.attacker), { label });
  const { doublings, flame } = plan.enchantment;
  const doubledBy = [...(face === NATURAL_HIT ? ["critical"] : []), ...doublings];
  const own = rollNotation(diceOf(plan.arm.name), notation, `${plan.arm.name} damage`);
  const burn = flame
    ? [{ name: flame.name, amount: rollNotation(diceOf(flame.name), flame.damage, flame.name) }]
    : [];
  const added = [...plan.toDamage, ...burn];
  const damage = damageOf(own, doubledBy.length, totalOf(added));
  const working = [...doubledBy.map((name) => `× 2 ${name}`), describeAddends(added)].join(" ").trim();
  sayDamage(turn, swing, damage, working && ` (${figure(own)} ${working})`);
  return damage;
}

/** Several hits as one figure, in one handful for the plain hits and one for the criticals. */
function rollPooledDamage(turn: Narrator, swings: Swing[], name: string, notation: string): number {
  const criticals = swings.filter(({ face }) => face === NATURAL_HIT).length;
  const diceOf = (label: string): Narrator =>
    marking(
      rollingForAll(
        turn,
        swings.map(({ plan }) => plan),
      ),
      { label },
    );
  const plain = rollNotation(diceOf(name), notation, `${name} damage`, swings.length - criticals);
  const doubled = 2 * rollNotation(diceOf("doubled"), notation, `${name} damage, to be doubled`, criticals);
  const damage = clamp(plain + doubled, AQ_LIMITS.points);
  const working = criticals ? `, with ${counted(criticals, "natural 20")} doubled` : "";
  sayDamage(turn, swings[0] as Swing, damage, working, swings.length);
  return damage;
}

/** Nothing about it needs its damage on its own. */
function canBePooled({ hit, plan: { arm, target, limb, toDamage, enchantment } }: Swing): boolean {
  const isEnchanted = enchantment.flame || enchantment.doublings.length + enchantment.riders.length > 0;
  const isPlain = !limb && !arm.shock && !isEnchanted && totalOf(toDamage) === 0 && !isProtected(target);
  return hit === true && isPlain && arm.damage !== null && notationRange(termsOf(arm.damage)).min >= 0;
}

function land(turn: CombatTurn, swings: Swing[]): void {
  const [first] = swings as [Swing];
  const { attacker, target, arm, limb, outside, enchantment } = first.plan;
  const { name, style, su = null } = arm;
  const notation = style === "grapple" ? null : arm.damage;
  const hit: Hit = {
    target: target.id,
    delivery: { style, su, source: attacker.id, outside },
    damage:
      notation === null
        ? null
        : swings.length > 1
          ? rollPooledDamage(turn, swings, name, notation)
          : rollDamage(turn, first, notation),
    limb,
    attackRoll: first.face,
    riders: enchantment.riders,
    ...specialsOf(arm),
  };
  // Plain damage to a stranger has been said, and there is nothing more to do with it.
  const matters = target.id !== null || notation === null || enchantment.riders.length > 0;
  if (first.hit) landHit(turn, hit);
  else if (matters) addPrompt(turn.state, { kind: "hit", total: swingTotal(first), hit });
}

/** Rolls the damage of those that did not miss, all at one target, and lands it or leaves it for the GM's word. */
export function landSwings(turn: CombatTurn, swings: Swing[]): void {
  const landing = swings.filter(({ hit }) => hit !== false);
  const batches = landing.every(canBePooled) ? [landing] : landing.map((swing) => [swing]);
  const { target, arm } = (swings[0] as Swing).plan;
  const before = target.kind === "stranger" ? 0 : target.dp.current;
  for (const batch of batches) if (batch[0] && isInPlay(target)) land(turn, batch);
  if (target.kind === "stranger" || batches.length < 2) return;
  // A shock's damage waits for its check, as an uncertain hit's does for the GM.
  if (!arm.damage || arm.shock || !landing.every(({ hit }) => hit)) return;
  const lost = before - target.dp.current;
  turn.say(`${doing(target, "lose")} ${lost} DP in all.`, undefined, { headline: `${lost} DP lost` });
}
