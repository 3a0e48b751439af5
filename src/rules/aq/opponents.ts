import { clamp } from "../limits.ts";
import { refuse } from "../refusal.ts";
import { counted, figure } from "../words.ts";
import type { AqTurn, Character, Group, Melee, Opponent } from "./character.ts";
import type { Creature } from "./creature.ts";
import { traitsOf } from "./effect.ts";
import { AQ_LIMITS } from "./terms.ts";

export interface Foe {
  opponent: Opponent;
  creature: Creature;
  name: string;
}

export const foesIn = ({ creature, members }: Group): Foe[] =>
  members.map((opponent, place) => ({
    opponent,
    creature,
    name: members.length > 1 ? `${creature.name} ${place + 1}` : creature.name,
  }));

export const opponentsOf = ({ melee }: Character): Foe[] => melee?.groups.flatMap(foesIn) ?? [];

export const findFoe = (character: Character, id: unknown): Foe | undefined =>
  opponentsOf(character).find(({ opponent }) => opponent.id === id);

export const foeOf = (character: Character, id: number): Foe =>
  findFoe(character, id) ?? refuse("missing", "That opponent has left the melee.");

export const meleeOf = ({ melee }: Character): Melee => melee ?? refuse("missing", "Start a melee first.");

export const isUp = ({ opponent }: Foe): boolean => opponent.dp > 0 && !opponent.out;

export function whyFoeCannotAttack(foe: Foe): string | undefined {
  if (!isUp(foe)) return `${foe.name} is out of the fight.`;
  if (foe.opponent.held) return `${foe.name} is held.`;
  return traitsOf(foe.opponent.effects, "flee").length > 0 ? `${foe.name} can only flee.` : undefined;
}

/** Takes away `grips` of an opponent's holds on the character. */
function loosenHold({ state, say }: AqTurn, id: number, grips = Number.POSITIVE_INFINITY): void {
  if (!state.held) return;
  let loosened = 0;
  state.held.holders = state.held.holders.filter((holder) => holder !== id || ++loosened > grips);
  if (state.held.holders.length > 0) return;
  state.held = null;
  say("You are free.");
}

export function settleFoe(turn: AqTurn, foe: Foe): void {
  if (!isUp(foe)) loosenHold(turn, foe.opponent.id);
}

export function hurtFoe(turn: AqTurn, foe: Foe, amount: number, atLimb = false): void {
  const { opponent, creature, name } = foe;
  opponent.dp = clamp(opponent.dp - amount, AQ_LIMITS.dp);
  const standing = opponent.dp > 0 ? `: ${opponent.dp} DP left` : " and is out of the fight";
  turn.say(`${name} takes ${figure(amount)}${standing}.`);
  if (atLimb && creature.limb) {
    opponent.limbDamage += amount;
    if (opponent.limbDamage >= creature.limb.dp) {
      opponent.limbDamage = 0;
      opponent.limbsLost += 1;
      turn.say(`A ${creature.limb.name} is severed. Ask the GM whether it flees.`);
      loosenHold(turn, opponent.id, 1);
    }
  }
  settleFoe(turn, foe);
}

export function addOpponents(
  { state, say }: AqTurn,
  { creature, count }: { creature: Creature; count: number },
): string {
  const { groups } = meleeOf(state);
  const members = Array.from(
    { length: count },
    (): Opponent => ({
      id: state.nextId++,
      dp: creature.dp,
      out: null,
      effects: [],
      held: null,
      stats: {},
      drained: {},
      suLost: 0,
      limbDamage: 0,
      limbsLost: 0,
    }),
  );
  const kin = groups.find((group) => JSON.stringify(group.creature) === JSON.stringify(creature));
  if (kin) kin.members.push(...members);
  else groups.push({ creature, members: members as Group["members"] });
  say(
    count > 1 ? `${creature.name}, ${count} of them, join the melee.` : `${creature.name} joins the melee.`,
  );
  return `Add ${creature.name}`;
}

export const groupOf = (character: Character, id: number): Group =>
  meleeOf(character).groups.find(({ members }) => members.some((member) => member.id === id)) ??
  refuse("missing", "That opponent has left the melee.");

export function removeGroup(turn: AqTurn, { id }: { id: number }): string {
  const melee = meleeOf(turn.state);
  const group = groupOf(turn.state, id);
  melee.groups = melee.groups.filter((each) => each !== group);
  turn.say(`${group.creature.name} is taken out of the melee.`);
  for (const member of group.members) loosenHold(turn, member.id);
  return `Remove ${group.creature.name}`;
}

export function correctGroup(
  { state, say }: AqTurn,
  { id, creature }: { id: number; creature: Creature },
): string {
  const group = groupOf(state, id);
  for (const member of group.members) {
    member.dp = member.dp === group.creature.dp ? creature.dp : Math.min(member.dp, creature.dp);
  }
  group.creature = creature;
  say(`${creature.name} is corrected.`);
  return `Correct ${creature.name}`;
}

/** Damage from an ally, or healing. */
export function adjustOpponent(
  turn: AqTurn,
  { id, by, limb }: { id: number; by: number; limb?: boolean },
): string {
  const foe = foeOf(turn.state, id);
  if (by < 0) {
    hurtFoe(turn, foe, -by, limb);
  } else {
    foe.opponent.dp = Math.min(foe.opponent.dp + by, foe.creature.dp);
    turn.say(`${foe.name} is back to ${figure(foe.opponent.dp)} DP.`);
  }
  return `${foe.name} DP`;
}

export function markOpponent(turn: AqTurn, { id, out }: { id: number; out: Opponent["out"] }): string {
  const foe = foeOf(turn.state, id);
  foe.opponent.out = out;
  turn.say(`${foe.name} ${out === "fled" ? "flees" : `is ${out ?? "back in the fight"}`}.`);
  settleFoe(turn, foe);
  return foe.name;
}

export const describeLimbs = ({ opponent, creature }: Foe): string =>
  creature.limb
    ? `${counted(opponent.limbsLost, creature.limb.name)} severed, ${opponent.limbDamage} of ${creature.limb.dp} on the next`
    : "";
