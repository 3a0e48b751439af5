import { chanceAtMost } from "../dice/odds.ts";
import type { Narrator } from "../narrator.ts";
import { type Refusal, refusal, refuse, refuseIf } from "../refusal.ts";
import { type AqTurn, type Character, type Skill, statValue, whyDead, whyNoAction } from "./character.ts";
import { type Addend, type Effect, modifiersOn, totalOf } from "./effect.ts";
import { type Foe, foeOf } from "./opponents.ts";
import { STRESS_EASES_BY, spendStress } from "./stress.ts";
import { describeSum, gmAddend } from "./sums.ts";
import type { Stat } from "./terms.ts";

export type Check = { kind: "stat" | "resist"; stat: Stat } | { kind: "skill" | "default"; skill: Skill };

/** What the player settles before a roll. A positive modifier raises the target. */
export interface RollTerms {
  modifier?: number;
  stress?: boolean;
}

/** A check with everything counted in. Its chance and its roll both come from this. */
export interface CheckPlan {
  name: string;
  dice: number;
  base: number;
  addends: Addend[];
}

export const targetOf = ({ base, addends }: CheckPlan): number => base + totalOf(addends);

export const chanceOf = (plan: CheckPlan): number =>
  plan.dice <= 0 ? 1 : chanceAtMost(plan.dice, targetOf(plan));

export const difficultyName = (stacked: boolean, dice: number): string =>
  stacked
    ? (["trivial", "easy", "medium", "difficult", "hard"][dice - 1] ?? "impossible")
    : (["simple", "moderate"][dice - 1] ?? "difficult");

export function planUnder(
  effects: readonly Effect[],
  harderBy: "skillDice" | "statDice" | "resistDice",
  { name, dice, base, addends }: CheckPlan,
): CheckPlan {
  return {
    name,
    base,
    dice: Math.max(0, dice + totalOf(modifiersOn(effects, harderBy))),
    addends: [...addends, ...modifiersOn(effects, "checks")],
  };
}

export function planCheck(
  character: Character,
  check: Check,
  dice: number,
  terms: RollTerms = {},
): CheckPlan {
  const { effects, stacked } = character;
  const gm = gmAddend(terms.modifier);
  if ("stat" in check) {
    const stressed = check.kind === "resist" && terms.stress === true;
    return planUnder(effects, check.kind === "stat" ? "statDice" : "resistDice", {
      name: `${check.stat} ${check.kind === "stat" ? "check" : "resistance"}`,
      dice: dice - (stressed ? STRESS_EASES_BY : 0),
      base: statValue(character, check.stat) - (stressed ? 1 : 0),
      addends: [gm],
    });
  }
  const { name, rank, stat, extraDice } = check.skill;
  const base = statValue(character, stat);
  if (stacked)
    return planUnder(effects, "skillDice", {
      name,
      dice,
      base,
      addends: [{ name: "rank", amount: rank }, gm],
    });
  return planUnder(
    effects,
    "skillDice",
    check.kind === "default" || rank === 0
      ? { name: `${name}, defaulting to ${stat}`, dice: dice + (extraDice ?? 0), base, addends: [gm] }
      : { name, dice, base: rank, addends: [gm] },
  );
}

export function whyNoCheck(character: Character, check: Check): Refusal | undefined {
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
  return whyNoAction(character);
}

export function rollPlan({ total, say }: Narrator, plan: CheckPlan): boolean {
  if (plan.dice <= 0) {
    say(`${plan.name}: eased to no dice.`, "success");
    return true;
  }
  const rolled = total(plan.dice, 6, plan.name);
  const passed = rolled <= targetOf(plan);
  say(
    `${plan.name}: ${rolled} on ${plan.dice}d6 against ${describeSum(plan.base, plan.addends)}.`,
    passed ? "success" : "failure",
  );
  return passed;
}

export function rollResistance(turn: AqTurn, stat: Stat, dice: number, terms: RollTerms): boolean {
  const plan = planCheck(turn.state, { kind: "resist", stat }, dice, terms);
  if (terms.stress) spendStress(turn, stat);
  return rollPlan(turn, plan);
}

export function rollCheck(
  turn: AqTurn,
  { check, dice, ...terms }: { check: Check; dice: number } & RollTerms,
): string {
  const { state } = turn;
  refuseIf(whyNoCheck(state, check));
  const plan = planCheck(state, check, dice, terms);
  if (check.kind === "resist") {
    rollResistance(turn, check.stat, dice, terms);
    return plan.name;
  }
  if (terms.stress) refuse("stress", "Stress helps only a resistance check, never a skill or stat check.");
  if (!rollPlan(turn, plan) && check.kind === "skill" && check.skill.rank > 0) {
    const canDefault = !whyNoCheck(state, { kind: "default", skill: check.skill });
    if (canDefault) state.failedSkill = { skill: check.skill, dice, modifier: terms.modifier ?? 0 };
  }
  return plan.name;
}

/** For an opponent, whose stat or rank comes from the GM or the bestiary. */
export const planFoeCheck = (
  foe: Foe | undefined,
  harderBy: "skillDice" | "statDice" | "resistDice",
  { name, dice, base, modifier }: { name: string; dice: number; base: number; modifier?: number },
): CheckPlan =>
  planUnder(foe?.opponent.effects ?? [], harderBy, {
    name: `${foe?.name ?? "The target"}’s ${name}`,
    dice,
    base,
    addends: [gmAddend(modifier)],
  });

export function rollFoeSkill(
  turn: AqTurn,
  {
    id,
    name,
    rank,
    dice,
    modifier,
  }: { id: number; name: string; rank: number; dice: number; modifier?: number },
): string {
  rollPlan(turn, planFoeCheck(foeOf(turn.state, id), "skillDice", { name, dice, base: rank, modifier }));
  return name;
}
