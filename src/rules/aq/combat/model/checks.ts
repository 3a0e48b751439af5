import { refuse } from "../../../refusal.ts";
import { type CheckPlan, planUnder, rollPlan } from "../../core/checks.ts";
import { gmAddend } from "../../core/modifier.ts";
import { type Skill } from "../../core/skill.ts";
import { type Stat, type StatScore, statScore } from "../../core/stats.ts";
import { type Adventurer, type Combatant, statSum } from "./combatant.ts";
import { type CombatContext, listedIn } from "./scene.ts";
import { rollingFor, rollName } from "./sentences.ts";
import { STRESS_EASES_BY, spendStress, stressed } from "./stress.ts";

export interface StatCheck {
  kind: "stat" | "resist";
  stat: Stat;
}

/** What is settled before a roll. */
export interface RollTerms {
  /** A positive one raises the target. */
  modifier?: number;
  stress?: boolean;
  /** The GM's figure for the stat. An adventurer's own, where it is known, comes before it. */
  given?: number;
}

function scoreFor(who: Combatant, stat: Stat, given: number | undefined): StatScore | undefined {
  const known = who.stats[stat];
  if (given === undefined || (known && who.kind === "adventurer")) return known;
  // What was drained while the stat was a secret comes off it now.
  const drained = !known && who.kind === "opponent" ? (who.drained[stat] ?? 0) : 0;
  return { ...statScore(given), current: Math.max(0, given - drained) };
}

export function planStatCheck(
  who: Combatant,
  { kind, stat }: StatCheck,
  dice: number,
  terms: RollTerms = {},
): CheckPlan {
  const score = scoreFor(who, stat, terms.given) ?? statScore(0);
  const isStressed = kind === "resist" && terms.stress === true;
  const { base, addends } = statSum(who, stat, (isStressed ? stressed(score) : score).current);
  return planUnder(who.effects, kind === "stat" ? "statDice" : "resistDice", {
    name: rollName(who, `${stat} ${kind === "stat" ? "check" : "resistance"}`),
    dice: dice - (isStressed ? STRESS_EASES_BY : 0),
    base,
    addends: [...addends, gmAddend(terms.modifier)],
  });
}

/** A skill known only by its rank, as a creature's are. */
export interface RankCheck {
  name: string;
  rank: number;
  dice: number;
  modifier?: number;
}

export const planRankCheck = (who: Combatant, { name, rank, dice, modifier }: RankCheck): CheckPlan =>
  planUnder(who.effects, "skillDice", {
    name: rollName(who, name),
    dice,
    base: rank,
    addends: [gmAddend(modifier)],
  });

export type Check = StatCheck | { kind: "skill" | "default"; skill: Skill };

export function planCheck(
  character: Adventurer & { stacked: boolean },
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

/** A figure that the GM gives is kept for next time. */
export function rollStatCheck(
  context: CombatContext,
  who: Combatant,
  check: StatCheck,
  dice: number,
  terms: RollTerms,
): boolean {
  const { kind, stat } = check;
  const plan = planStatCheck(who, check, dice, terms);
  who.stats[stat] =
    scoreFor(who, stat, terms.given) ?? refuse("missing", `Enter their ${stat}, or the GM’s outcome.`);
  if (terms.stress && kind === "resist") spendStress(context, who, stat);
  return rollPlan(rollingFor(context, who), plan);
}

export function rollRank(context: CombatContext, { who, ...check }: { who: number } & RankCheck): string {
  const roller = listedIn(context.state, who);
  rollPlan(rollingFor(context, roller), planRankCheck(roller, check));
  return check.name;
}
