import { refuse, refuseIf } from "../table.ts";
import { listed } from "../words.ts";
import { type AqTurn, type Character, type Weapon, whyNoAction } from "./character.ts";
import { type Effect, endEffects } from "./effect.ts";

export const weaponNamed = ({ weapons }: Character, name: string | null): Weapon | undefined =>
  weapons.find((weapon) => weapon.name === name);

export function announceEnd({ say }: AqTurn, names: string[]): void {
  if (names.length > 0) say(`${listed(names)} ${names.length > 1 ? "end" : "ends"}.`);
}

export function letGo(turn: AqTurn, of: NonNullable<Effect["needs"]>): void {
  if (of === "weapon") turn.sheet.readied = null;
  else turn.sheet.shield = false;
  announceEnd(
    turn,
    endEffects(turn.sheet, ({ needs }) => needs === of),
  );
}

export function dropEverything(turn: AqTurn): void {
  const { readied, shield } = turn.sheet;
  const held = [readied ?? [], shield ? "shield" : []].flat();
  if (held.length > 0) turn.say(`You drop your ${listed(held)}.`);
  letGo(turn, "weapon");
  letGo(turn, "shield");
}

export function readyWeapon(turn: AqTurn, { name }: { name: string | null }): string {
  const { sheet } = turn;
  refuseIf(whyNoAction(sheet));
  if (name === sheet.readied) refuse("no-change", "Your hands are like that already.");
  if (name && !weaponNamed(sheet, name)) refuse("missing", `You have no ${name}.`);
  turn.say(name ? `You ready your ${name}.` : `You put your ${sheet.readied} away.`);
  letGo(turn, "weapon");
  sheet.readied = name;
  return name ? `Ready ${name}` : "Put weapon away";
}

export function readyShield(turn: AqTurn, { on }: { on: boolean }): string {
  refuseIf(whyNoAction(turn.sheet));
  turn.say(on ? "You ready your shield." : "You put your shield down.");
  if (on) turn.sheet.shield = true;
  else letGo(turn, "shield");
  return "Shield";
}
