import { refuse } from "../../refusal.ts";
import { rollPlan } from "../core/checks.ts";
import {
  planRankCheck,
  planStatCheck,
  type RankCheck,
  type RollTerms,
  type StatCheck,
  scoreFor,
} from "./checks.ts";
import { type Combatant } from "./combatant.ts";
import { type CombatTurn, listedIn } from "./scene.ts";
import { spendStress } from "./stress.ts";
import { rollingFor } from "./voice.ts";

/* Rolling the checks that `checks.ts` plans. */

/** A figure that the GM gives is kept for next time. */
export function rollStatCheck(
  turn: CombatTurn,
  who: Combatant,
  check: StatCheck,
  dice: number,
  terms: RollTerms,
): boolean {
  const { kind, stat } = check;
  const plan = planStatCheck(who, check, dice, terms);
  who.stats[stat] =
    scoreFor(who, stat, terms.given) ?? refuse("missing", `Enter their ${stat}, or the GM’s outcome.`);
  if (terms.stress && kind === "resist") spendStress(turn, who, stat);
  return rollPlan(rollingFor(turn, who), plan);
}

export function rollRank(turn: CombatTurn, { who, ...check }: { who: number } & RankCheck): string {
  const roller = listedIn(turn.state, who);
  rollPlan(rollingFor(turn, roller), planRankCheck(roller, check));
  return check.name;
}
