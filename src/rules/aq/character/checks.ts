import { type Refusal, refusal, refuse, refuseIf } from "../../refusal.ts";
import {
  planRankCheck,
  planStatCheck,
  type RollTerms,
  rollStatCheck,
  type StatCheck,
} from "../combat/checks.ts";
import { statValue } from "../combat/combatant.ts";
import { whyDead, whyNoAction } from "../combat/hindrances.ts";
import type { Scene } from "../combat/scene.ts";
import { type CheckPlan, planUnder, rollPlan } from "../core/checks.ts";
import { gmAddend } from "../core/modifier.ts";
import type { AqTurn, Character, Skill } from "./character.ts";

export type Check = StatCheck | { kind: "skill" | "default"; skill: Skill };

export function planCheck(
  character: Character,
  check: Check,
  dice: number,
  terms: RollTerms = {},
): CheckPlan {
  if ("stat" in check) return planStatCheck(character, check, dice, terms);
  const { effects, stacked } = character;
  const { name, rank, stat, extraDice } = check.skill;
  const gm = gmAddend(terms.modifier);
  const base = statValue(character, stat);
  if (stacked) {
    return planUnder(effects, "skillDice", {
      name,
      dice,
      base,
      addends: [{ name: "rank", amount: rank }, gm],
    });
  }
  if (check.kind === "skill" && rank > 0)
    return planRankCheck(character, { name, rank, dice, modifier: terms.modifier });
  return planUnder(effects, "skillDice", {
    name: `${name}, defaulting to ${stat}`,
    dice: dice + (extraDice ?? 0),
    base,
    addends: [gm],
  });
}

export function whyNoCheck(scene: Scene, character: Character, check: Check): Refusal | undefined {
  if (check.kind === "resist") return whyDead(character);
  if ("skill" in check) {
    const { name, rank, extraDice } = check.skill;
    if (check.kind === "default" && character.stacked) {
      return refusal("not-allowed", "With stacked skills there is no default roll.");
    }
    if (extraDice === null && (check.kind === "default" || rank === 0)) {
      return refusal("not-allowed", `${name} cannot be defaulted or tried untrained.`);
    }
  }
  return whyNoAction(scene, character);
}

export function rollCheck(
  turn: AqTurn,
  { check, dice, ...terms }: { check: Check; dice: number } & RollTerms,
): string {
  const { state, character } = turn;
  refuseIf(whyNoCheck(state, character, check));
  if (terms.stress && check.kind !== "resist") {
    refuse("stress", "Stress helps only a resistance check, never a skill or stat check.");
  }
  const plan = planCheck(character, check, dice, terms);
  if ("stat" in check) {
    rollStatCheck(turn, character, check, dice, terms);
    return plan.name;
  }
  const { skill } = check;
  withdrawDefault(character, skill.name);
  const hasFailed = !rollPlan(turn, plan) && check.kind === "skill" && skill.rank > 0;
  if (hasFailed && !whyNoCheck(state, character, { kind: "default", skill })) {
    character.failedSkills.push({ skill, dice, modifier: terms.modifier ?? 0 });
  }
  return plan.name;
}

function withdrawDefault(character: Character, name: string): void {
  character.failedSkills = character.failedSkills.filter(({ skill }) => skill.name !== name);
}

export function waiveDefault({ character, say }: AqTurn, { name }: { name: string }): string {
  if (!character.failedSkills.some(({ skill }) => skill.name === name))
    refuse("missing", "That has been answered already.");
  withdrawDefault(character, name);
  say(`You let the failed ${name} stand.`);
  return "No default";
}
