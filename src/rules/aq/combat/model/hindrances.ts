import { type Refusal, refusal } from "../../../refusal.ts";
import { traitsOf } from "../../core/effect.ts";
import { type Combatant, isInPlay, isUp, type Opponent } from "./combatant.ts";
import { type Group, holdOn, type Scene } from "./scene.ts";
import { doing, isYou, nameOf } from "./sentences.ts";

/* Why a combatant cannot do something. Each reason takes in the ones before it. */

export function whyDead(who: Combatant): Refusal | undefined {
  const remedy = isYou(who) ? " Undo, or correct your DP and condition." : "";
  return who.condition === "dead" ? refusal("dead", `${doing(who, "are")} dead.${remedy}`) : undefined;
}

export const whyOutOfPlay = (who: Combatant): Refusal | undefined =>
  whyDead(who) ?? (isInPlay(who) ? undefined : refusal("out", `${doing(who, "are")} out of the fight.`));

export const whyNotAwake = (who: Combatant): Refusal | undefined =>
  whyOutOfPlay(who) ?? (isUp(who) ? undefined : refusal("unconscious", `${doing(who, "are")} unconscious.`));

export function whyNoAction(scene: Scene, who: Combatant): Refusal | undefined {
  // One stranger being held says nothing of the next.
  const isHeld = who.id !== null && holdOn(scene, who.id) !== undefined;
  return (
    whyNotAwake(who) ??
    (isHeld ? refusal("held", `${doing(who, "are")} held, and can only try to break free.`) : undefined)
  );
}

export function whyNoFight(scene: Scene, who: Combatant): Refusal | undefined {
  const [fear] = traitsOf(who.effects, "flee");
  return (
    whyNoAction(scene, who) ??
    (fear && refusal("afraid", `${fear.effect.name} lets ${nameOf(who)} do nothing but flee.`))
  );
}

export const ableIn = (scene: Scene, { members }: Group): Opponent[] =>
  members.filter((member) => !whyNoFight(scene, member));

/** Those who can fight. If none can, the one whose reason says most: a held member sooner than a fallen one. */
export function actorsIn(scene: Scene, group: Group): Group["members"] {
  const [first = group.members.find(isUp) ?? group.members[0], ...others] = ableIn(scene, group);
  return [first, ...others];
}
