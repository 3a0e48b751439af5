import { type Amount, rollAmount, sayUnchanged } from "../../amount.ts";
import { clamp, LIMITS } from "../../limits.ts";
import { writeMoney } from "../../pack/hero.ts";
import { refuse, refuseIf } from "../../refusal.ts";
import { counted, figure, signed } from "../../words.ts";
import { whyNoAction } from "../combat/hindrances.ts";
import { changeSu } from "../combat/wounds.ts";
import { AQ_LIMITS } from "../core/limits.ts";
import { type AqTurn } from "./character.ts";

export const SUPPLIES = {
  rations: { name: "Rations", range: LIMITS.count, write: figure, unit: 1 },
  /** Dice for money are in dollars. */
  cents: { name: "Money", range: AQ_LIMITS.wealth, write: (cents: number) => writeMoney(cents), unit: 100 },
  experience: { name: "Experience", range: AQ_LIMITS.wealth, write: figure, unit: 1 },
} as const;

export type Supply = keyof typeof SUPPLIES;

/** Gives a few words for the change that there was room for. `asked` is what the player asked for, if they did. */
export function changeSupply(turn: AqTurn, supply: Supply, by: number, asked?: Amount): string {
  const { character } = turn;
  const { name, range, write } = SUPPLIES[supply];
  const change = clamp(character[supply] + by, range) - character[supply];
  character[supply] += change;
  const label = `${name} ${change < 0 ? "−" : "+"}${write(Math.abs(change))}`;
  const rest = `${write(character[supply])}${change === by ? "" : `: ${by < 0 ? "it stops at 0" : "that is the most it holds"}`}.`;
  if (change === 0) sayUnchanged(turn, asked, `${name}: still ${rest}`);
  else turn.say(`${label}, now ${rest}`);
  return label;
}

export function adjustSupply(turn: AqTurn, { supply, by }: { supply: Supply; by: Amount }): string {
  const { name, unit } = SUPPLIES[supply];
  return changeSupply(turn, supply, rollAmount(turn, by, name) * (typeof by === "number" ? 1 : unit), by);
}

/** Gives the change that there was room for. */
export function changeOwnSu(turn: AqTurn, by: number, asked?: Amount): number {
  const { su } = turn.character;
  const change = changeSu(turn.character, by);
  const isStopped = change !== by || (by === 0 && su.current === su.max);
  const rest = `${su.current}${isStopped ? `: ${by < 0 ? "it stops at 0" : "that is your maximum"}` : ""}.`;
  if (change === 0) sayUnchanged(turn, asked, `SU stays ${rest}`);
  else turn.say(`SU ${signed(change)}, now ${rest}`);
  return change;
}

export const adjustSu = (turn: AqTurn, { by }: { by: Amount }): string =>
  `SU ${signed(changeOwnSu(turn, rollAmount(turn, by, "SU"), by))}`;

export function eatRation({ state, character, say }: AqTurn): string {
  refuseIf(whyNoAction(state, character));
  if (character.rations === 0) refuse("lacking", "You have no rations left.");
  character.rations -= 1;
  say(`You eat a ration. ${counted(character.rations, "ration")} left.`);
  return "Ration";
}
