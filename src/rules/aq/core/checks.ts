import { chanceAtMost } from "../../dice/odds.ts";
import { type Narrator } from "../../narrator.ts";
import { type Addend, describeSum, totalOf } from "../../sums.ts";
import { figure } from "../../words.ts";
import { type Effect, modifiersOn } from "./effect.ts";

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

export function rollPlan({ total, say }: Narrator, plan: CheckPlan): boolean {
  if (plan.dice <= 0) {
    say(`${plan.name}: eased to no dice.`, "success");
    return true;
  }
  const rolled = total(plan.dice, 6, `${plan.name}, needing ${figure(targetOf(plan))} or less`);
  const passed = rolled <= targetOf(plan);
  say(
    `${plan.name}: ${rolled} on ${plan.dice}d6 against ${describeSum(plan.base, plan.addends)}.`,
    passed ? "success" : "failure",
  );
  return passed;
}

export const difficultyName = (stacked: boolean, dice: number): string =>
  stacked
    ? (["trivial", "easy", "medium", "difficult", "hard"][dice - 1] ?? "impossible")
    : (["simple", "moderate"][dice - 1] ?? "difficult");
