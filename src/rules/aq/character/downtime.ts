import { rollNotation } from "../../dice/evaluate.ts";
import { copyOf, isSame } from "../../edits.ts";
import { clamp } from "../../limits.ts";
import { writeMoney } from "../../pack/money.ts";
import { refuse, refuseIf } from "../../refusal.ts";
import { describeSum } from "../../sums.ts";
import { counted, figure, listed, signed } from "../../words.ts";
import { heal } from "../combat/harm/damage.ts";
import { isPoisoned } from "../combat/harm/poisons.ts";
import { YOU } from "../combat/model/combatant.ts";
import { whyDead, whyNoAction } from "../combat/model/hindrances.ts";
import { holdOn } from "../combat/model/scene.ts";
import { elapse, whyNoTime } from "../combat/time/time.ts";
import { ROUNDS_IN } from "../core/effect.ts";
import { AQ_LIMITS } from "../core/limits.ts";
import { gmAddend } from "../core/modifier.ts";
import { type Skill } from "../core/skill.ts";
import { type AqContext, type Character } from "./character.ts";
import { changeOwnSu } from "./supplies.ts";

export const JOB_RANK = 7;
const DAYS_IN = { week: 7, month: 30 } as const;

export const wages = ({ rank, baseCost }: Skill, weeks: number): number =>
  Math.floor((rank * baseCost * weeks) / 10);

export const canBeJob = ({ rank }: Skill): boolean => rank >= JOB_RANK;

function requirePeace({ state, character }: AqContext): void {
  refuseIf(whyDead(character));
  if (state.melee) refuse("fighting", "End the melee first.");
  if (holdOn(state, YOU)) refuse("held", "You are held. Break free first.");
  refuseIf(whyNoTime(state, ROUNDS_IN.day));
  if (isPoisoned(character))
    refuse("not-allowed", "Poison is still at work. Cure it, or let time pass, first.");
}

export function work(context: AqContext, { skill: name, weeks }: { skill: string; weeks: number }): string {
  const { character } = context;
  requirePeace(context);
  refuseIf(whyNoAction(context.state, character));
  const skill = character.skills.find((each) => each.name === name);
  if (!skill || !canBeJob(skill))
    return refuse("lacking", `A job needs a skill of rank ${JOB_RANK} or more.`);
  const earned = wages(skill, weeks);
  character.cents = clamp(character.cents + earned, AQ_LIMITS.wealth);
  context.say(`${counted(weeks, "week")} of ${name} pays your keep and ${writeMoney(earned)}.`);
  elapse(context, weeks * DAYS_IN.week * ROUNDS_IN.day);
  return "Job";
}

const POINTS_A_PIP = 100;

export const describeStudy = (months: number, modifier: number): string =>
  `${modifier ? `(${months}d6 ${signed(modifier)})` : `${months}d6`} × ${POINTS_A_PIP} experience`;

export function study(
  context: AqContext,
  { months, modifier }: { months: number; modifier?: number },
): string {
  const { character } = context;
  requirePeace(context);
  refuseIf(whyNoAction(context.state, character));
  const rolled = context.total(months, 6, "Study, a die for each month");
  const earned = Math.max(0, rolled + (modifier ?? 0)) * POINTS_A_PIP;
  character.experience = clamp(character.experience + earned, AQ_LIMITS.wealth);
  context.say(
    `${counted(months, "month")} of study: ${describeSum(rolled, [gmAddend(modifier)])} × ${POINTS_A_PIP} is ${figure(earned)} experience.`,
  );
  elapse(context, months * DAYS_IN.month * ROUNDS_IN.day);
  return "Study";
}

/** `rates` are the GM's, for each day, since no source gives any. */
export function rest(
  context: AqContext,
  { days, rates = {} }: { days: number; rates?: Character["restRates"] },
): string {
  const { character, say } = context;
  const restorable = (): unknown => [character.dp, character.su, character.stats, character.condition];
  requirePeace(context);
  const before = copyOf(restorable());
  character.restRates = rates;
  say(`You rest for ${counted(days, "day")}.`);
  elapse(context, days * ROUNDS_IN.day, { resting: true });
  const lacking = (["dp", "su"] as const).filter((pool) => character[pool].current < character[pool].max);
  for (const pool of lacking) {
    const rate = rates[pool];
    if (!rate) continue;
    const gain = Math.max(0, rollNotation(context, rate, `${pool.toUpperCase()} from rest`, days));
    if (pool === "dp") heal(context, character, gain);
    else changeOwnSu(context, gain);
  }
  const unrated = lacking.filter((pool) => !rates[pool]).map((pool) => pool.toUpperCase());
  if (isSame(before, restorable()))
    say(`The rest restores nothing${lacking.length > 0 ? "" : ": you are not short of DP or SU"}.`);
  if (unrated.length > 0) say(`Enter the GM’s rate for ${listed(unrated)} to regain any.`);
  return "Rest";
}
