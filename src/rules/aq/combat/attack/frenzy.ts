import { refuse, refuseIf } from "../../../refusal.ts";
import { counted } from "../../../words.ts";
import { type Who } from "../../core/effect.ts";
import { isUp } from "../model/combatant.ts";
import { ableIn, actorsIn, whyNoFight } from "../model/hindrances.ts";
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
  const group = groupOf(scene, who);
  const shoal = group.members.filter(isUp).map(({ id }): Who => id);
  const able = ableIn(scene, group).map(({ id }): Who => id);
  const [arm] = group.creature.attacks;
  if (!arm || shoal.length < 2 || able.length === 0) return [];
  return Array.from({ length: bites }, (_, bite) => {
    const biter = able.find((id) => id === biters?.[bite]) ?? able[bite % able.length] ?? null;
    const target = shoal[(shoal.indexOf(biter) + 1) % shoal.length];
    return planAttack(scene, { attackers: [biter], target, arm, modifier });
  });
}

/** The GM says how many bite. */
export function frenzy(context: CombatContext, move: Frenzy): string {
  refuseIf(whyNoFight(context.state, actorsIn(context.state, groupOf(context.state, move.who))[0]));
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
