import { refuse, refuseIf } from "../../refusal.ts";
import { letGo, takeUp } from "../combat/hands.ts";
import { whyNoAction } from "../combat/hindrances.ts";
import { type AqTurn } from "./character.ts";
import { weaponNamed } from "./weapons.ts";

export function readyWeapon(turn: AqTurn, { name }: { name: string | null }): string {
  const { state, character } = turn;
  refuseIf(whyNoAction(state, character));
  if (name === character.readied) refuse("no-change", "Your hands are like that already.");
  if (name === null) {
    turn.say(`You put your ${character.readied} away.`);
    letGo(turn, character, "weapon");
    return "Put weapon away";
  }
  if (!weaponNamed(character, name)) refuse("missing", `You have no ${name}.`);
  takeUp(turn, character, name);
  delete character.favoured;
  return `Ready ${name}`;
}

export function readyShield(turn: AqTurn, { on }: { on: boolean }): string {
  const { state, character } = turn;
  refuseIf(whyNoAction(state, character));
  turn.say(on ? "You ready your shield." : "You put your shield down.");
  if (on) character.shield = true;
  else letGo(turn, character, "shield");
  return "Shield";
}
