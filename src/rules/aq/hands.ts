import { refuse, refuseIf } from "../refusal.ts";
import { listed } from "../words.ts";
import { type AqTurn, type Character, type Weapon, whyNoAction } from "./character.ts";
import { type Effect, endEffects } from "./effect.ts";

export const weaponNamed = ({ weapons }: Character, name: string | null): Weapon | undefined =>
  weapons.find((weapon) => weapon.name === name);

export function announceEnd({ say }: AqTurn, names: string[]): void {
  if (names.length > 0) say(`${listed(names)} ${names.length > 1 ? "end" : "ends"}.`);
}

export function letGo(turn: AqTurn, of: NonNullable<Effect["needs"]>): void {
  if (of === "weapon") turn.state.readied = null;
  else turn.state.shield = false;
  announceEnd(
    turn,
    endEffects(turn.state, ({ needs }) => needs === of),
  );
}

export function dropEverything(turn: AqTurn): void {
  const { readied, shield } = turn.state;
  const held = [readied ?? [], shield ? "shield" : []].flat();
  if (held.length > 0) turn.say(`You drop your ${listed(held)}.`);
  letGo(turn, "weapon");
  letGo(turn, "shield");
}

export function readyWeapon(turn: AqTurn, { name }: { name: string | null }): string {
  const { state } = turn;
  refuseIf(whyNoAction(state));
  if (name === state.readied) refuse("no-change", "Your hands are like that already.");
  if (name && !weaponNamed(state, name)) refuse("missing", `You have no ${name}.`);
  turn.say(name ? `You ready your ${name}.` : `You put your ${state.readied} away.`);
  letGo(turn, "weapon");
  state.readied = name;
  return name ? `Ready ${name}` : "Put weapon away";
}

export function readyShield(turn: AqTurn, { on }: { on: boolean }): string {
  refuseIf(whyNoAction(turn.state));
  turn.say(on ? "You ready your shield." : "You put your shield down.");
  if (on) turn.state.shield = true;
  else letGo(turn, "shield");
  return "Shield";
}
