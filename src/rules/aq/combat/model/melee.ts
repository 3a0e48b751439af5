import { chanceAtMost } from "../../../dice/odds.ts";
import { refuse } from "../../../refusal.ts";
import { SECONDS_A_ROUND } from "../../core/effect.ts";
import { type CombatContext, type Melee, type Side } from "./scene.ts";

export const PHASES = ["Initiative", "Questions", "Prepare", "State and roll", "Results", "Outcome"] as const;

export const secondsElapsed = ({ round, surprise }: Melee): number =>
  (surprise ? round : round - 1) * SECONDS_A_ROUND;

export const roundName = ({ round }: Melee): string => (round === 0 ? "Free round" : `Round ${round}`);

/** Adding opponents starts a melee, and the GM may speak of surprise only then. */
export const canBeSurprise = ({ round, surprise, initiative }: Melee): boolean =>
  round === 1 && !surprise && !initiative;

export const firstToAct = ({ players, opponents }: Record<Side, number>): Side =>
  players >= opponents ? "players" : "opponents";

/** Their 2d6 is at most ours plus the modifier. Each of our dice, turned over, is 7 less its face. */
export const initiativeChance = (modifier = 0): number => chanceAtMost(4, 14 + modifier);

export const newMelee = (surprise: Side | null): Melee => ({
  round: surprise ? 0 : 1,
  surprise,
  initiative: null,
  groups: [],
  stresses: [],
  doses: [],
  strangerDefences: {},
});

export function startMelee(
  { state, say }: CombatContext,
  { surprise = null }: { surprise?: Side | null },
): string {
  if (!state.melee) state.melee = newMelee(surprise);
  else if (surprise && canBeSurprise(state.melee)) Object.assign(state.melee, { surprise, round: 0 });
  else refuse("fighting", "A melee is under way already.");
  say(surprise ? `Surprise: the ${surprise} have a free round.` : "A melee begins.");
  return surprise ? "Surprise" : "Start melee";
}
