import { type Refusal, refusal, refuse, refuseIf } from "../../refusal.ts";
import { type Check, planCheck, type RollTerms, rollStatCheck } from "../combat/model/checks.ts";
import { whyDead, whyNoAction } from "../combat/model/hindrances.ts";
import { type Scene } from "../combat/model/scene.ts";
import { rollPlan } from "../core/checks.ts";
import { type AqContext, type Character } from "./character.ts";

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
  context: AqContext,
  { check, dice, ...terms }: { check: Check; dice: number } & RollTerms,
): string {
  const { state, character } = context;
  refuseIf(whyNoCheck(state, character, check));
  if (terms.stress && check.kind !== "resist") {
    refuse("stress", "Stress helps only a resistance check, never a skill or stat check.");
  }
  const plan = planCheck(character, check, dice, terms);
  if ("stat" in check) {
    rollStatCheck(context, character, check, dice, terms);
    return plan.name;
  }
  const { skill } = check;
  withdrawDefault(character, skill.name);
  const hasFailed = !rollPlan(context, plan) && check.kind === "skill" && skill.rank > 0;
  if (hasFailed && !whyNoCheck(state, character, { kind: "default", skill })) {
    character.failedSkills.push({ skill, dice, modifier: terms.modifier ?? 0 });
  }
  return plan.name;
}

function withdrawDefault(character: Character, name: string): void {
  character.failedSkills = character.failedSkills.filter(({ skill }) => skill.name !== name);
}

export function waiveDefault({ character, say }: AqContext, { name }: { name: string }): string {
  if (!character.failedSkills.some(({ skill }) => skill.name === name))
    refuse("missing", "That has been answered already.");
  withdrawDefault(character, name);
  say(`You let the failed ${name} stand.`);
  return "No default";
}
