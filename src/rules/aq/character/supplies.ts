import { LIMITS } from "../../limits.ts";
import { refuse, refuseIf } from "../../refusal.ts";
import { counted, figure, signed } from "../../words.ts";
import { whyNoAction } from "../combat/hindrances.ts";
import { AQ_LIMITS } from "../core/limits.ts";
import type { AqTurn } from "./character.ts";

export const SUPPLIES = {
  rations: { name: "Rations", range: LIMITS.count },
  cents: { name: "Money in cents", range: AQ_LIMITS.wealth },
  experience: { name: "Experience", range: AQ_LIMITS.wealth },
} as const;
export type Supply = keyof typeof SUPPLIES;

export function adjustSupply(
  { character, say }: AqTurn,
  { supply, by }: { supply: Supply; by: number },
): string {
  const { name, range } = SUPPLIES[supply];
  const next = character[supply] + by;
  if (next < 0) refuse("lacking", `${name}: you have only ${figure(character[supply])}.`);
  if (next > range.max) refuse("limit", `${name} cannot pass ${figure(range.max)}.`);
  character[supply] = next;
  say(`${name} ${signed(by)}, now ${figure(next)}.`);
  return `${name} ${signed(by)}`;
}

export function eatRation({ state, character, say }: AqTurn): string {
  refuseIf(whyNoAction(state, character));
  if (character.rations === 0) refuse("lacking", "You have no rations left.");
  character.rations -= 1;
  say(`You eat a ration. ${counted(character.rations, "ration")} left.`);
  return "Ration";
}
