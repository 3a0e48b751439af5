import { sum } from "../../dice/roll.ts";
import { takeOne, usesLeft } from "../../pack/item.ts";
import { listed } from "../../words.ts";
import { type Effect } from "../core/effect.ts";
import { ammoIn } from "../core/gear.ts";
import { type Arm } from "./arm.ts";
import { type Adventurer, type Combatant } from "./combatant.ts";
import { dispel } from "./effects.ts";
import { type CombatTurn } from "./scene.ts";
import { doing, isYou, whose } from "./voice.ts";

export function letGo(turn: CombatTurn, who: Adventurer, of: NonNullable<Effect["needs"]>): void {
  if (of === "weapon") who.readied = null;
  else who.shield = false;
  dispel(turn, who, ({ needs }) => needs === of);
}

export function dropEverything(turn: CombatTurn, who: Combatant): void {
  if (who.kind !== "adventurer") return;
  const held = [who.readied ?? [], who.shield ? "shield" : []].flat();
  if (held.length > 0) turn.say(`${doing(who, "drop")} ${isYou(who) ? "your" : "their"} ${listed(held)}.`);
  letGo(turn, who, "weapon");
  letGo(turn, who, "shield");
}

export function takeUp(turn: CombatTurn, who: Adventurer, weapon: string): void {
  turn.say(isYou(who) ? `You ready your ${weapon}.` : `${who.name} readies their ${weapon}.`);
  letGo(turn, who, "weapon");
  who.readied = weapon;
}

/** Undefined for an arm that needs no ammunition. */
export const shotsLeft = (who: Combatant, { ammo }: Arm): number | undefined =>
  ammo && who.kind === "adventurer" ? sum(ammoIn(who.pack, ammo).map(usesLeft)) : undefined;

export function takeShot({ say }: CombatTurn, who: Combatant, arm: Arm): void {
  const [ammo] = arm.ammo && who.kind === "adventurer" ? ammoIn(who.pack, arm.ammo) : [];
  if (!ammo) return;
  takeOne(ammo);
  if (shotsLeft(who, arm) === 0)
    say(`That was the last of ${whose(who)} ${ammo.name}: ${arm.name} is empty.`);
}
