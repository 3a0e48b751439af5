import { rollNotation } from "../dice/evaluate.ts";
import { refuse, refuseIf, requireRoom } from "../refusal.ts";
import { figure, sameName, signed } from "../words.ts";
import { type NamedRoll } from "./hero.ts";
import { gaugeIn, type HeroTurn } from "./hero-turn.ts";
import { PACK_LIMITS } from "./item.ts";

/* The player's own rolls. */

/** For a roll that was made in the tray. */
export function applyRoll(
  turn: HeroTurn,
  { score, by, dice }: { score: string; by: number; dice: string },
): string {
  refuseIf(turn.whyGone());
  const { name } = gaugeIn(turn, score);
  turn.say(`From the tray: ${dice} came to ${figure(Math.abs(by))}.`);
  turn.change(name, by);
  return `${name} ${signed(by)}`;
}

/** A roll of the same name is replaced. */
export function keepRoll({ card, say }: HeroTurn, { name, dice }: NamedRoll): string {
  const rolls = card.rolls ?? [];
  const place = rolls.findIndex((roll) => sameName(roll.name, name));
  card.rolls = place < 0 ? [...rolls, { name, dice }] : rolls.with(place, { name, dice });
  requireRoom(card.rolls.length, PACK_LIMITS.rolls, "A sheet", "named rolls");
  say(`${name} is ${place < 0 ? "kept as" : "now"} ${dice}.`);
  return `Keep ${name}`;
}

const rollNamed = ({ card }: HeroTurn, name: string): NamedRoll =>
  card.rolls?.find((roll) => roll.name === name) ?? refuse("missing", `There is no roll called ${name}.`);

export function forgetRoll(turn: HeroTurn, { name }: { name: string }): string {
  const gone = rollNamed(turn, name);
  turn.card.rolls = turn.card.rolls?.filter((roll) => roll !== gone);
  turn.say(`The roll ${name} is forgotten.`);
  return `Forget ${name}`;
}

export function makeRoll(turn: HeroTurn, { name }: { name: string }): string {
  const { dice } = rollNamed(turn, name);
  const total = figure(rollNotation(turn, dice, name));
  turn.say(`${name}: ${dice} comes to ${total}.`, undefined, { headline: `${name} ${total}` });
  return name;
}
