import { type Narrator } from "../../narrator.ts";
import { listed } from "../../words.ts";
import { type Effect, endEffects } from "../core/effect.ts";
import { type Combatant } from "./combatant.ts";
import { isYou, nameOf } from "./voice.ts";

/** Ends those of a combatant's effects that match, and says so. Gives whether there were any. */
export function dispel({ say }: Narrator, who: Combatant, ends: (effect: Effect) => boolean): boolean {
  const names = endEffects(who, ends);
  const bearer = isYou(who) ? "" : ` on ${nameOf(who)}`;
  if (names.length > 0) say(`${listed(names)}${bearer} ${names.length > 1 ? "end" : "ends"}.`);
  return names.length > 0;
}
