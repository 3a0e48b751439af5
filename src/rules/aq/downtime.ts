import { clamp } from "../limits.ts";
import { refuse, refuseIf } from "../refusal.ts";
import { counted, figure } from "../words.ts";
import { type AqTurn, type Character, type Skill, whyDead, whyNoAction } from "./character.ts";
import { describeSum, gmAddend } from "./sums.ts";
import { AQ_LIMITS, ROUNDS_IN } from "./terms.ts";
import { elapse, isPoisoned } from "./time.ts";

export const JOB_RANK = 7;
const DAYS_IN = { week: 7, month: 30 } as const;

export const wages = ({ rank, baseCost }: Skill, weeks: number): number =>
  Math.floor((rank * baseCost * weeks) / 10);

export const canBeJob = ({ rank }: Skill): boolean => rank >= JOB_RANK;

function requirePeace(character: Character): void {
  refuseIf(whyDead(character));
  if (character.melee) refuse("fighting", "End the melee first.");
  if (isPoisoned(character))
    refuse("not-allowed", "Poison is still at work. Cure it, or let time pass, first.");
}

export function work(turn: AqTurn, { skill: name, weeks }: { skill: string; weeks: number }): string {
  const { state } = turn;
  requirePeace(state);
  refuseIf(whyNoAction(state));
  const skill = state.skills.find((each) => each.name === name);
  if (!skill || !canBeJob(skill))
    return refuse("lacking", `A job needs a skill of rank ${JOB_RANK} or more.`);
  const earned = wages(skill, weeks);
  state.cents = clamp(state.cents + earned, AQ_LIMITS.wealth);
  turn.say(`${counted(weeks, "week")} of ${name} pays your keep and ${counted(earned, "cent")}.`);
  elapse(turn, weeks * DAYS_IN.week * ROUNDS_IN.day);
  return "Job";
}

export function study(turn: AqTurn, { months, modifier }: { months: number; modifier?: number }): string {
  const { state } = turn;
  requirePeace(state);
  refuseIf(whyNoAction(state));
  const rolled = turn.total(months, 6, "Study, a die for each month");
  const earned = Math.max(0, rolled + (modifier ?? 0)) * 100;
  state.experience = clamp(state.experience + earned, AQ_LIMITS.wealth);
  turn.say(
    `${counted(months, "month")} of study: ${describeSum(rolled, [gmAddend(modifier)])} × 100 is ${figure(earned)} experience.`,
  );
  elapse(turn, months * DAYS_IN.month * ROUNDS_IN.day);
  return "Study";
}

export function rest(turn: AqTurn, { days }: { days: number }): string {
  requirePeace(turn.state);
  turn.say(`You rest for ${counted(days, "day")}.`);
  elapse(turn, days * ROUNDS_IN.day, { resting: true });
  return "Rest";
}
