import { type CheckPlan, planUnder } from "../core/checks.ts";
import { gmAddend } from "../core/modifier.ts";
import { type Stat, type StatScore, statScore } from "../core/stats.ts";
import { type Combatant, statSum } from "./combatant.ts";
import { STRESS_EASES_BY, stressed } from "./stress.ts";
import { rollName } from "./voice.ts";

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

export function scoreFor(who: Combatant, stat: Stat, given: number | undefined): StatScore | undefined {
  const known = who.stats[stat];
  return given === undefined || (known && who.kind === "adventurer") ? known : statScore(given);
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
