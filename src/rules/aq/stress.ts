import { type Refusal, refusal, refuseIf } from "../refusal.ts";
import { type AqTurn, type Character, whyDead } from "./character.ts";
import { type EffectPlan, modifier } from "./effect.ts";
import type { Stat } from "./terms.ts";

export const STRESS_EASES_BY = 2;

export const STRESSED_STRENGTH: EffectPlan = {
  name: "Stressed STR",
  rounds: 1,
  traits: [modifier("hit", 10, ["hand"]), modifier("damage", 10, ["hand"])],
};

function stressObjection({ stats, melee }: Character, stat: Stat): string | undefined {
  if (stat === "COM") return "COM cannot be stressed.";
  if (melee?.stressed.includes(stat)) return `You have stressed ${stat} once in this melee already.`;
  if (melee?.stressedThisRound)
    return `You stressed ${melee.stressedThisRound} this round: one stat at a time.`;
  return stats[stat].current <= 1 ? `${stat} is too low to stress.` : undefined;
}

export function whyNoStress(character: Character, stat: Stat): Refusal | undefined {
  const objection = stressObjection(character, stat);
  return whyDead(character) ?? (objection ? refusal("stress", objection) : undefined);
}

export function spendStress({ state, say }: AqTurn, stat: Stat): void {
  refuseIf(whyNoStress(state, stat));
  const score = state.stats[stat];
  score.permanent -= 1;
  score.current -= 1;
  if (state.melee) {
    state.melee.stressed.push(stat);
    state.melee.stressedThisRound = stat;
  }
  say(`You stress ${stat}, which falls to ${score.permanent} for good.`);
}
