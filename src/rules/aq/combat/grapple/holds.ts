import { type Refusal, refusal, refuse, refuseIf, requireRoom } from "../../../refusal.ts";
import { listed } from "../../../words.ts";
import { type Who } from "../../core/effect.ts";
import { AQ_LIMITS } from "../../core/limits.ts";
import { tell } from "../harm/telling.ts";
import { wardOf } from "../harm/wards.ts";
import { type Combatant, isInPlay, isOnOwnSheet, isUp } from "../model/combatant.ts";
import { release } from "../model/hands.ts";
import { whyNoFight, whyOutOfPlay } from "../model/hindrances.ts";
import {
  type CombatContext,
  combatantIn,
  everyoneIn,
  type Hold,
  holdOn,
  type Scene,
} from "../model/scene.ts";
import { doing, hurtTone, nameOf } from "../model/sentences.ts";

export const holdOrRefuse = (scene: Scene, who: Combatant): Hold =>
  holdOn(scene, who.id) ?? refuse("missing", `${doing(who, "are")} not held.`);

/** Each holder once, with the number of its grips. */
export const gripsOf = (scene: Scene, { holders }: Hold): { holder: Combatant; grips: number }[] =>
  [...new Set(holders)].map((id) => ({
    holder: combatantIn(scene, id, "someone else"),
    grips: holders.filter((each) => each === id).length,
  }));

const describeHolders = (scene: Scene, hold: Hold): string =>
  listed(
    gripsOf(scene, hold).map(({ holder, grips }) => `${nameOf(holder)}${grips > 1 ? ` × ${grips}` : ""}`),
  );

function sayHeld(context: CombatContext, who: Combatant, hold: Hold): void {
  const { state, say } = context;
  if (isOnOwnSheet(who)) tell(context, who, `you are held by ${describeHolders(state, hold)}`);
  else say(`${doing(who, "are")} held by ${describeHolders(state, hold)}.`, hurtTone(who));
}

/** A listed combatant is one holder however often it grabs, unless the GM says that it has hold `again`. */
export function seize(context: CombatContext, who: Combatant, by: Who, again = false): void {
  const { holds } = context.state;
  const ward = !isOnOwnSheet(who) && wardOf(who, "no-grapple");
  if (ward) {
    context.say(`${ward.name} keeps ${nameOf(who)} from being grappled.`);
    return;
  }
  release(context, combatantIn(context.state, by), who.id);
  const hold = holdOn(context.state, who.id) ?? { on: who.id, holders: [], failedTries: 0 };
  if (!holds.includes(hold)) holds.push(hold);
  const isNew = again || by === null || !hold.holders.includes(by);
  // Told twice, a player would take it for two holders.
  if (!isNew && isOnOwnSheet(who)) return;
  if (isNew) hold.holders.push(by);
  requireRoom(hold.holders.length, AQ_LIMITS.groupSize.max, "A hold", "grips");
  sayHeld(context, who, hold);
}

export function endHold(scene: Scene, hold: Hold): void {
  scene.holds = scene.holds.filter((each) => each !== hold);
}

/** A hold lasts only while there is someone to hold, and someone able to hold them. */
export function settleHolds({ state, say }: CombatContext): void {
  const is = (who: Who, able: (who: Combatant) => boolean): boolean =>
    who === null || everyoneIn(state).some((each) => each.id === who && able(each));
  for (const hold of state.holds) {
    hold.holders = hold.holders.filter((holder) => is(holder, isUp));
    if (!is(hold.on, isInPlay)) endHold(state, hold);
    else if (hold.holders.length === 0) {
      endHold(state, hold);
      say(`${doing(combatantIn(state, hold.on), "are")} free.`);
    }
  }
}

export function whyNoHold(scene: Scene, who: Combatant, holder: Combatant): Refusal | undefined {
  if (holder.id !== null && holder.id === who.id)
    return refusal("not-allowed", "It takes two to make a hold.");
  return whyOutOfPlay(who) ?? whyNoFight(scene, holder);
}

/** On the GM's word, with no roll here. */
export function takeHold(
  context: CombatContext,
  { who, by, again }: { who: Who; by: Who; again?: boolean },
): string {
  const [held, holder] = [combatantIn(context.state, who), combatantIn(context.state, by)];
  refuseIf(whyNoHold(context.state, held, holder));
  seize(context, held, holder.id, again);
  return "Hold";
}

/** Takes away one grip of one holder. */
export function loosenHold(context: CombatContext, { who, by }: { who: Who; by: Who }): string {
  const held = combatantIn(context.state, who);
  const hold = holdOrRefuse(context.state, held);
  if (!hold.holders.includes(by)) refuse("missing", "That holder has let go already.");
  hold.holders.splice(hold.holders.lastIndexOf(by), 1);
  if (hold.holders.length > 0) sayHeld(context, held, hold);
  return "Let go";
}
