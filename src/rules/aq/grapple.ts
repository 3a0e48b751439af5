import { refuse, refuseIf } from "../refusal.ts";
import { counted } from "../words.ts";
import { type AqTurn, type Character, type Hold, whyDead, whyNoFight, whyNotAwake } from "./character.ts";
import { type CheckPlan, planCheck, planFoeCheck, rollPlan } from "./checks.ts";
import { type Foe, foeOf, hurtFoe } from "./opponents.ts";
import { wardOf } from "./wards.ts";

export const escapeDice = ({ holders, failedTries }: Hold): number => 4 + (holders.length - 1) + failedTries;

const holdOnSelf = ({ held }: Character): Hold => held ?? refuse("missing", "Nobody is holding you.");
const holdOn = ({ opponent, name }: Foe): Hold => opponent.held ?? refuse("missing", `${name} is not held.`);

/** An opponent is one holder however often it grabs, unless the GM says more. */
export function seize({ state, say }: AqTurn, holder: number | null): void {
  const ward = wardOf(state, "no-grapple");
  if (ward) {
    say(`${ward.name} keeps you from being grappled.`);
    return;
  }
  state.held ??= { holders: [], failedTries: 0 };
  if (holder === null || !state.held.holders.includes(holder)) state.held.holders.push(holder);
  say(`You are held by ${counted(state.held.holders.length, "holder")}.`, "hurt");
}

/** On the GM's word, with no roll here. */
export function beHeld(turn: AqTurn, { by = null }: { by?: number | null }): string {
  refuseIf(whyDead(turn.state));
  seize(turn, by);
  return "Held";
}

/** `id` is the held opponent; without it the character is the one held. */
export function countHolders({ state, say }: AqTurn, { id, by }: { id?: number; by: 1 | -1 }): string {
  const foe = id === undefined ? undefined : foeOf(state, id);
  const { holders } = foe ? holdOn(foe) : holdOnSelf(state);
  if (by > 0) holders.push(holders.at(-1) ?? null);
  else holders.pop();
  if (holders.length === 0) (foe?.opponent ?? state).held = null;
  const standing = holders.length ? `held by ${counted(holders.length, "holder")}` : "free";
  say(`${foe ? `${foe.name} is` : "You are"} ${standing}.`);
  return "Holders";
}

export const planEscape = (character: Character, modifier = 0): CheckPlan =>
  planCheck(character, { kind: "stat", stat: "STR" }, escapeDice(holdOnSelf(character)), { modifier });

export function breakFree(turn: AqTurn, { modifier }: { modifier?: number }): string {
  const { state } = turn;
  refuseIf(whyNotAwake(state));
  const hold = holdOnSelf(state);
  if (rollPlan(turn, planEscape(state, modifier))) state.held = null;
  else hold.failedTries += 1;
  turn.say(state.held ? "You are still held, and the next try is a die harder." : "You break free.");
  return "Break free";
}

export const planFoeEscape = (foe: Foe, strength: number, modifier = 0): CheckPlan =>
  planFoeCheck(foe, "statDice", {
    name: "STR check",
    dice: escapeDice(holdOn(foe)),
    base: strength,
    modifier,
  });

type FoeEscape = { id: number } & ({ strength: number; modifier?: number } | { escapes: boolean });

export function foeBreaksFree(turn: AqTurn, move: FoeEscape): string {
  const foe = foeOf(turn.state, move.id);
  const hold = holdOn(foe);
  if ("strength" in move) foe.opponent.stats.STR = move.strength;
  const escapes =
    "escapes" in move ? move.escapes : rollPlan(turn, planFoeEscape(foe, move.strength, move.modifier));
  if (escapes) foe.opponent.held = null;
  else hold.failedTries += 1;
  turn.say(`${foe.name} ${escapes ? "breaks free" : "is still held"}.`);
  return "Their escape";
}

export function throwFoe(
  turn: AqTurn,
  { id, feet, damage }: { id: number; feet: number; damage: number },
): string {
  refuseIf(whyNoFight(turn.state));
  const foe = foeOf(turn.state, id);
  holdOn(foe);
  foe.opponent.held = null;
  turn.say(`You throw ${foe.name} ${feet} ft.`, "hit");
  hurtFoe(turn, foe, damage);
  return `Throw ${foe.name}`;
}

/** Lets go of the character for a throw, and returns who threw. */
export function releaseForThrow({ state, say }: AqTurn, feet: number): number | null {
  const [thrower = null] = holdOnSelf(state).holders;
  state.held = null;
  say(`You are thrown ${feet} ft, and are free.`);
  return thrower;
}
