import { refuse } from "../../../refusal.ts";
import { counted } from "../../../words.ts";
import { type Who } from "../../core/effect.ts";
import { isUp } from "../model/combatant.ts";
import { type CombatContext, groupOf, type Scene } from "../model/scene.ts";
import { type AttackPlan, planAttack } from "./attack-plan.ts";
import { attackHeadline, landAttacks, rollAttacks } from "./attack-rolls.ts";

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
export function frenzy(context: CombatContext, move: Frenzy): string {
  const plans = planFrenzy(context.state, move);
  if (plans.length === 0) refuse("lacking", "It takes two to bite each other.");
  const rolls = rollAttacks(context, plans, "Frenzy");
  const headline = attackHeadline(rolls);
  const hits = rolls.filter(({ hit }) => hit).length;
  context.say(
    `Frenzy: ${counted(plans.length, "bite")} at each other, and ${counted(hits, "hit")}.`,
    undefined,
    { headline },
  );
  for (const roll of rolls) landAttacks(context, [roll]);
  const left = groupOf(context.state, move.who).members.filter(isUp).length;
  context.say(`That leaves ${left} in the fight.`, undefined, { headline });
  return "Frenzy";
}
