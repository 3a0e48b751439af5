import { type Who } from "../../core/effect.ts";
import { type Style } from "../../core/styles.ts";
import { type Combatant } from "../model/combatant.ts";
import { defenceOf } from "../model/creature.ts";
import { combatantIn, groupOf, type Scene } from "../model/scene.ts";

/* Defence values that the GM gives away in play. They are kept for as long as the melee lasts. */

/** Before any effect. Null while it is the GM's secret. */
export function knownDefence({ melee }: Scene, who: Combatant, style: Style): number | null {
  return who.kind === "stranger" ? (melee?.strangerDefences[style] ?? null) : defenceOf(who, style);
}

/** It goes for the whole of a group. Null makes it a secret again. */
export function noteDefence(scene: Scene, who: Who, style: Style, defence: number | null): void {
  const target = combatantIn(scene, who);
  if (target.kind === "stranger" && scene.melee) scene.melee.strangerDefences[style] = defence ?? undefined;
  if (target.kind !== "opponent") return;
  for (const member of groupOf(scene, target.id).members) member.defences[style] = defence;
}
