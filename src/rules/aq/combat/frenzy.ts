import { refuse } from "../../refusal.ts";
import { counted } from "../../words.ts";
import { type Who } from "../core/effect.ts";
import { type AttackPlan, planAttack } from "./attack-plan.ts";
import { isUp } from "./combatant.ts";
import { type CombatTurn, groupOf, type Scene } from "./scene.ts";
import { landSwings, rollSwings, swingsHeadline } from "./swings.ts";

export interface Frenzy {
  /** Any member of the shoal. */
  who: number;
  bites: number;
  modifier?: number;
  /** Who makes each bite. Otherwise they take turns from the first. */
  biters?: Who[];
}

/** Each biter goes for the next one in its shoal. There are none without two to bite each other. */
export function planFrenzy(scene: Scene, { who, bites, modifier, biters }: Frenzy): AttackPlan[] {
  const { creature, members } = groupOf(scene, who);
  const shoal = members.filter(isUp).map(({ id }): Who => id);
  const [arm] = creature.attacks;
  if (!arm || shoal.length < 2) return [];
  const at = (place: number): Who => shoal[place % shoal.length] ?? null;
  return Array.from({ length: bites }, (_, bite) => {
    const biter = shoal.find((id) => id === biters?.[bite]) ?? at(bite);
    return planAttack(scene, { attackers: [biter], target: at(shoal.indexOf(biter) + 1), arm, modifier });
  });
}

/** The GM says how many bite. */
export function frenzy(turn: CombatTurn, move: Frenzy): string {
  const plans = planFrenzy(turn.state, move);
  if (plans.length === 0) refuse("lacking", "It takes two to bite each other.");
  const swings = rollSwings(turn, plans, "Frenzy");
  const headline = swingsHeadline(swings);
  const hits = swings.filter(({ hit }) => hit).length;
  turn.say(
    `Frenzy: ${counted(plans.length, "bite")} at each other, and ${counted(hits, "hit")}.`,
    undefined,
    { headline },
  );
  for (const swing of swings) landSwings(turn, [swing]);
  const left = groupOf(turn.state, move.who).members.filter(isUp).length;
  turn.say(`That leaves ${left} in the fight.`, undefined, { headline });
  return "Frenzy";
}
