import { fighterOf } from "../bonuses.ts";
import type { QuestState } from "../state.ts";
import { endingOf, isFighting, LIFE } from "../state.ts";
import { attackersOf, stanceOf, usualFight } from "./round.ts";
/** The next wound could be the last. */
export function isInDanger(state: QuestState): boolean {
  const { rules, scores } = state;
  const fight = state.fight && isFighting(state) ? state.fight : usualFight(rules, []);
  const wound = stanceOf(rules, fighterOf(state), fight).taken.total * (attackersOf(fight).length || 1);
  return !endingOf(state) && scores[LIFE].current <= wound;
}
