import { listed } from "../../../words.ts";
import { type Effect } from "../../core/effect.ts";
import { type Adventurer, type Combatant } from "./combatant.ts";
import { dispel } from "./effects.ts";
import { type CombatContext } from "./scene.ts";
import { doing, isYou } from "./sentences.ts";

export function letGo(context: CombatContext, who: Adventurer, of: NonNullable<Effect["needs"]>): void {
  if (of === "weapon") who.readied = null;
  else who.shield = false;
  dispel(context, who, ({ needs }) => needs === of);
}

export function dropEverything(context: CombatContext, who: Combatant): void {
  if (who.kind !== "adventurer") return;
  const held = [who.readied ?? [], who.shield ? "shield" : []].flat();
  if (held.length > 0) context.say(`${doing(who, "drop")} ${isYou(who) ? "your" : "their"} ${listed(held)}.`);
  letGo(context, who, "weapon");
  letGo(context, who, "shield");
}

export function takeUp(context: CombatContext, who: Adventurer, weapon: string): void {
  context.say(isYou(who) ? `You ready your ${weapon}.` : `${who.name} readies their ${weapon}.`);
  letGo(context, who, "weapon");
  who.readied = weapon;
}
