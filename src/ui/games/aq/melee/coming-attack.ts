import { computed, type ReadonlySignal } from "@preact/signals";
import { attackOf, nextAttack } from "../../../../rules/aq/character/weapons.ts";
import { type Arm, shotsLeft } from "../../../../rules/aq/combat/attack/arm.ts";
import {
  type AttackPlan,
  attackChance,
  effectsEndedBy,
  planAttack,
} from "../../../../rules/aq/combat/attack/attack-plan.ts";
import { type Combatant } from "../../../../rules/aq/combat/model/combatant.ts";
import { nameOf } from "../../../../rules/aq/combat/model/sentences.ts";
import { describeAddends } from "../../../../rules/sums.ts";
import { figure, joined, listed } from "../../../../rules/words.ts";
import { describeResistance } from "../combat/describe.ts";
import { type AqSession } from "../session.ts";

export interface ComingAttack {
  move: ReturnType<typeof nextAttack>;
  plan: AttackPlan;
  chance: number | undefined;
}

const known = new WeakMap<AqSession, ReadonlySignal<ComingAttack>>();

/** The attack that one tap would make. It is worked out once for the dock, the stage and the opponents. */
export function comingAttack(session: AqSession): ReadonlySignal<ComingAttack> {
  const coming =
    known.get(session) ??
    computed(() => {
      const { state } = session;
      const move = nextAttack(state, state.party[0]);
      const plan = planAttack(state, attackOf(state.party[0], move));
      return { move, plan, chance: attackChance([plan]) };
    });
  known.set(session, coming);
  return coming;
}

export function describeCost({ attacker, arm, releases }: AttackPlan): string {
  const ended = effectsEndedBy(attacker, arm).map(({ name }) => name);
  return joined([
    releases.length > 0 && `Lets go of ${listed(releases.map(nameOf))}`,
    ended.length > 0 && `Ends ${listed([...new Set(ended)])}`,
  ]);
}

export const describeAttack = (plan: AttackPlan): string => joined([describeRolls(plan), describeCost(plan)]);

function describeRolls({ arm, toHit, toDamage, enchantment }: AttackPlan): string {
  const { doublings, flame } = enchantment;
  if (arm.resist) return `${arm.damage} damage, with no roll to hit. ${describeResistance(arm.resist)}.`;
  const aim = `d20 ${describeAddends(toHit)}`.trim();
  if (!arm.damage) return `${aim} to take hold. You drop whatever is in your hands.`;
  const damage = [
    arm.damage,
    ...doublings.map((name) => `× 2 ${name}`),
    describeAddends(toDamage),
    flame && `+ ${flame.damage} ${flame.name}`,
  ];
  return `${aim} to hit, for ${damage.filter(Boolean).join(" ")}.`;
}

export function describeShots(who: Combatant, arm: Arm): string | undefined {
  const shots = shotsLeft(who, arm);
  return shots === 0 ? "empty" : shots ? `${figure(shots)} left` : undefined;
}
