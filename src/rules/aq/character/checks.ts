import { planRankCheck, planStatCheck, type RollTerms, type StatCheck } from "../combat/checks.ts";
import { type Adventurer, statSum } from "../combat/combatant.ts";
import { type CheckPlan, planUnder } from "../core/checks.ts";
import { gmAddend } from "../core/modifier.ts";
import { type Character, type Skill } from "./character.ts";

export type Check = StatCheck | { kind: "skill" | "default"; skill: Skill };

export function planCheck(
  character: Adventurer & Pick<Character, "stacked">,
  check: Check,
  dice: number,
  terms: RollTerms = {},
): CheckPlan {
  if ("stat" in check) return planStatCheck(character, check, dice, terms);
  const { effects, stacked } = character;
  const { name, rank, stat, extraDice } = check.skill;
  const gm = gmAddend(terms.modifier);
  const { base, addends } = statSum(character, stat);
  if (stacked) {
    return planUnder(effects, "skillDice", {
      name,
      dice,
      base,
      addends: [...addends, { name: "rank", amount: rank }, gm],
    });
  }
  if (check.kind === "skill" && rank > 0)
    return planRankCheck(character, { name, rank, dice, modifier: terms.modifier });
  return planUnder(effects, "skillDice", {
    name: `${name}, defaulting to ${stat}`,
    dice: dice + (extraDice ?? 0),
    base,
    addends: [...addends, gm],
  });
}
