import { refuse, refuseIf } from "../../refusal.ts";
import { letGo, release, takeUp } from "../combat/model/hands.ts";
import { whyNoAction } from "../combat/model/hindrances.ts";
import { type AqContext } from "./character.ts";
import { weaponNamed } from "./weapons.ts";

export function readyWeapon(context: AqContext, { name }: { name: string | null }): string {
  const { state, character } = context;
  refuseIf(whyNoAction(state, character));
  if (name === character.readied) refuse("no-change", "Your hands are like that already.");
  if (name === null) {
    context.say(`You put your ${character.readied} away.`);
    letGo(context, character, "weapon");
    return "Put weapon away";
  }
  if (!weaponNamed(character, name)) refuse("missing", `You have no ${name}.`);
  takeUp(context, character, name);
  delete character.favoured;
  return `Ready ${name}`;
}

export function readyShield(context: AqContext, { on }: { on: boolean }): string {
  const { state, character } = context;
  refuseIf(whyNoAction(state, character));
  if (on) release(context, character);
  context.say(on ? "You ready your shield." : "You put your shield down.");
  if (on) character.shield = true;
  else letGo(context, character, "shield");
  return "Shield";
}
