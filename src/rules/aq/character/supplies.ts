import { type Amount, rollAmount, sayUnchanged } from "../../amount.ts";
import { clamp, LIMITS } from "../../limits.ts";
import { writeMoney } from "../../pack/money.ts";
import { refuse, refuseIf } from "../../refusal.ts";
import { counted, figure, signed } from "../../words.ts";
import { changeSu } from "../combat/harm/damage.ts";
import { whyNoAction } from "../combat/model/hindrances.ts";
import { AQ_LIMITS } from "../core/limits.ts";
import { type AqContext } from "./character.ts";

export const SUPPLIES = {
  rations: { name: "Rations", range: LIMITS.count, write: figure, unit: 1 },
  /** Dice for money are in dollars. */
  cents: { name: "Money", range: AQ_LIMITS.wealth, write: (cents: number) => writeMoney(cents), unit: 100 },
  experience: { name: "Experience", range: AQ_LIMITS.wealth, write: figure, unit: 1 },
} as const;

export type Supply = keyof typeof SUPPLIES;

/** Gives a few words for the change that there was room for. `asked` is what the player asked for, if they did. */
export function changeSupply(context: AqContext, supply: Supply, by: number, asked?: Amount): string {
  const { character } = context;
  const { name, range, write } = SUPPLIES[supply];
  const change = clamp(character[supply] + by, range) - character[supply];
  character[supply] += change;
  const label = `${name} ${change < 0 ? "−" : "+"}${write(Math.abs(change))}`;
  const rest = `${write(character[supply])}${change === by ? "" : `: ${by < 0 ? "it stops at 0" : "that is the most it holds"}`}.`;
  if (change === 0) sayUnchanged(context, asked, `${name}: still ${rest}`);
  else context.say(`${label}, now ${rest}`);
  return label;
}

export function adjustSupply(context: AqContext, { supply, by }: { supply: Supply; by: Amount }): string {
  const { name, unit } = SUPPLIES[supply];
  return changeSupply(
    context,
    supply,
    rollAmount(context, by, name) * (typeof by === "number" ? 1 : unit),
    by,
  );
}

/** Gives the change that there was room for. */
export function changeOwnSu(context: AqContext, by: number, asked?: Amount): number {
  const { su } = context.character;
  const change = changeSu(context.character, by);
  const isStopped = change !== by || (by === 0 && su.current === su.max);
  const rest = `${su.current}${isStopped ? `: ${by < 0 ? "it stops at 0" : "that is your maximum"}` : ""}.`;
  if (change === 0) sayUnchanged(context, asked, `SU stays ${rest}`);
  else context.say(`SU ${signed(change)}, now ${rest}`);
  return change;
}

export const adjustSu = (context: AqContext, { by }: { by: Amount }): string =>
  `SU ${signed(changeOwnSu(context, rollAmount(context, by, "SU"), by))}`;

export function eatRation({ state, character, say }: AqContext): string {
  refuseIf(whyNoAction(state, character));
  if (character.rations === 0) refuse("lacking", "You have no rations left.");
  character.rations -= 1;
  say(`You eat a ration. ${counted(character.rations, "ration")} left.`);
  return "Ration";
}
