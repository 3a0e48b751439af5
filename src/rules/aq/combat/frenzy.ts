import { refuse } from "../../refusal.ts";
import { counted } from "../../words.ts";
import type { Who } from "../core/effect.ts";
import { type AttackPlan, planAttack } from "./attack-plan.ts";
import { isUp } from "./combatant.ts";
import { type CombatTurn, groupOf, type Scene } from "./scene.ts";
import { landSwings, rollSwings, swingsHeadline } from "./swings.ts";

export interface Frenzy {
  /** Any member of the shoal. */
  who: number;
  bites: number;
  modifier?: number;
}

/** Each biter goes for the next one in its shoal. There are none without two to bite each other. */
export function planFrenzy(scene: Scene, { who, bites, modifier }: Frenzy): AttackPlan[] {
  const { creature, members } = groupOf(scene, who);
  const shoal = members.filter(isUp).map(({ id }) => id);
  const [arm] = creature.attacks;
  if (!arm || shoal.length < 2) return [];
  const at = (place: number): Who => shoal[place % shoal.length] ?? null;
  return Array.from({ length: bites }, (_, bite) =>
    planAttack(scene, { attackers: [at(bite)], target: at(bite + 1), arm, modifier }),
  );
}

/** The GM says how many bite. */
export function frenzy(turn: CombatTurn, move: Frenzy): string {
  const plans = planFrenzy(turn.state, move);
  if (plans.length === 0) refuse("lacking", "It takes two to bite each other.");
  const swings = rollSwings(turn, plans, "Frenzy");
  turn.say(
    `Frenzy: ${swings.filter(({ hit }) => hit).length} of ${counted(plans.length, "bite")} on each other hit.`,
  );
  for (const swing of swings) landSwings(turn, [swing]);
  const left = groupOf(turn.state, move.who).members.filter(isUp).length;
  turn.say(`That leaves ${left} in the fight.`, undefined, { headline: swingsHeadline(swings) });
  return "Frenzy";
}
