import { type Refusal, refusal, refuse } from "../refusal.ts";
import { type Arm, type ArmChoice, armsOf } from "./arms.ts";
import { type Character, whyNoFight } from "./character.ts";
import { type CheckPlan, chanceOf, planUnder } from "./checks.ts";
import { defenceOf } from "./creature.ts";
import { type Addend, addEffect, endEffects, modifiersOn, totalOf } from "./effect.ts";
import { findFoe } from "./opponents.ts";
import { STRESSED_STRENGTH, whyNoStress } from "./stress.ts";
import { gmAddend } from "./sums.ts";
import { STYLE_TERMS } from "./terms.ts";
import { hitChance } from "./to-hit.ts";

export const IMPROVEMENTS = ["accuracy", "damage", "attacks"] as const;

export interface Attack {
  arm: ArmChoice;
  target?: number | null;
  limb?: boolean;
  /** Stands in for the target's own defence value. */
  defence?: number | null;
  modifier?: number;
  damageModifier?: number;
  count?: number;
  stress?: boolean;
  special?: { dice: number; improves: (typeof IMPROVEMENTS)[number] };
}

/** An attack with everything counted in but the dice. Its chance and its roll both come from this. */
export interface AttackPlan {
  arm: Arm;
  defence: number | null;
  toHit: Addend[];
  toDamage: Addend[];
  special?: CheckPlan;
}

export function planAttack(character: Character, attack: Attack): AttackPlan {
  const arm =
    armsOf(character).find(({ kind, name }) => kind === attack.arm.kind && name === attack.arm.name) ??
    refuse("missing", `You have no ${attack.arm.name} to attack with.`);
  const { style } = arm;
  const foe = findFoe(character, attack.target);
  const listedDefence = foe ? defenceOf(foe.creature, style) : null;
  const foeDefence =
    listedDefence === null
      ? null
      : listedDefence + totalOf(modifiersOn(foe?.opponent.effects ?? [], "defence", style));

  // The effects as they will stand when the die is rolled.
  const bearer = { effects: [...character.effects] };
  if (arm.kind === "weapon" && arm.name !== character.readied)
    endEffects(bearer, ({ needs }) => needs === "weapon");
  if (attack.stress) addEffect(bearer, STRESSED_STRENGTH);

  return {
    arm,
    defence: attack.defence ?? foeDefence,
    toHit: [
      { name: STYLE_TERMS[style].modifier, amount: character.modifiers[style] },
      ...modifiersOn(bearer.effects, "hit", style, attack.target),
      gmAddend(attack.modifier),
    ],
    toDamage: [
      ...modifiersOn(bearer.effects, "damage", style, attack.target),
      gmAddend(attack.damageModifier),
    ],
    special:
      attack.special &&
      planUnder(bearer.effects, "skillDice", {
        name: `${arm.name} specialisation`,
        dice: attack.special.dice,
        base: arm.specialisation,
        addends: [],
      }),
  };
}

/** The chance that one attack hits; undefined while the defence value is the GM's secret. */
export function attackChance(character: Character, attack: Attack): number | undefined {
  const { arm, defence, toHit, special } = planAttack(character, attack);
  if (arm.resist) return 1;
  if (defence === null) return undefined;
  const plain = hitChance(totalOf(toHit), defence);
  if (!special || attack.special?.improves !== "accuracy") return plain;
  return plain + chanceOf(special) * (hitChance(totalOf(toHit) + attack.special.dice, defence) - plain);
}

export function whyNoAttack(character: Character, attack: Attack): Refusal | undefined {
  const unable = whyNoFight(character);
  if (unable) return unable;
  const { arm } = planAttack(character, attack);
  const foe = findFoe(character, attack.target);
  if (attack.special && arm.specialisation === 0) {
    return refusal("lacking", `You have no specialisation in ${arm.name}.`);
  }
  if (arm.kind === "grapple" && foe?.opponent.held)
    return refusal("no-change", `You hold ${foe.name} already.`);
  if (!attack.stress) return undefined;
  return arm.style === "hand"
    ? whyNoStress(character, "STR")
    : refusal("stress", "Stressed STR helps only hand to hand.");
}
