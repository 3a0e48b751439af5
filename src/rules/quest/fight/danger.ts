import { fighterOf } from "../bonuses.ts";
import { isTestFatal, scoreAt } from "../scores.ts";
import { endingOf, isDead, isFighting, LIFE, type QuestState, scoreAtLimit } from "../state.ts";
import { attackersOf, stanceOf, usualFight } from "./round.ts";

/** The next wound could be the last. */
function isInDanger(state: QuestState): boolean {
  const { rules, scores } = state;
  const fight = state.fight && isFighting(state) ? state.fight : usualFight(rules, []);
  const wound = stanceOf(rules, fighterOf(state), fight).taken.total * (attackersOf(fight).length || 1);
  return !endingOf(state) && scores[LIFE].current <= wound;
}

/** Whether this score has killed the player, or is close to it. */
export function dangerOf(state: QuestState, index: number): "dead" | "danger" | false {
  const { rule, score } = scoreAt(state, index);
  if (rule.rises)
    return score.current >= score.initial
      ? "dead"
      : !endingOf(state) && score.current >= score.initial - 2 && "danger";
  if (index !== LIFE) return !endingOf(state) && isTestFatal(state, index) && "danger";
  return isDead(state) && !scoreAtLimit(state) ? "dead" : isInDanger(state) && "danger";
}
