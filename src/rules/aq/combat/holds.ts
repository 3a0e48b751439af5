import { type Refusal, refusal, refuse, refuseIf, requireRoom } from "../../refusal.ts";
import { listed } from "../../words.ts";
import type { CheckPlan } from "../core/checks.ts";
import type { Who } from "../core/effect.ts";
import { AQ_LIMITS } from "../core/limits.ts";
import { planStatCheck, type RollTerms, rollStatCheck, type StatCheck } from "./checks.ts";
import { type Combatant, isInPlay, isUp } from "./combatant.ts";
import { whyNoFight, whyNotAwake, whyOutOfPlay } from "./hindrances.ts";
import { type CombatTurn, combatantIn, everyoneIn, type Hold, holdOn, type Scene } from "./scene.ts";
import { doing, hurtTone, isYou, nameOf } from "./voice.ts";
import { wardOf } from "./wards.ts";

export const escapeDice = ({ holders, failedTries }: Hold): number => 4 + (holders.length - 1) + failedTries;

const holdOrRefuse = (scene: Scene, who: Combatant): Hold =>
  holdOn(scene, who.id) ?? refuse("missing", `${doing(who, "are")} not held.`);

/** Each holder once, with the number of its grips. */
export const gripsOf = (scene: Scene, { holders }: Hold): { holder: Combatant; grips: number }[] =>
  [...new Set(holders)].map((id) => ({
    holder: combatantIn(scene, id, "someone else"),
    grips: holders.filter((each) => each === id).length,
  }));

export const describeHolders = (scene: Scene, hold: Hold): string =>
  listed(
    gripsOf(scene, hold).map(({ holder, grips }) => `${nameOf(holder)}${grips > 1 ? ` × ${grips}` : ""}`),
  );

function sayHeld({ state, say }: CombatTurn, who: Combatant, hold: Hold): void {
  say(`${doing(who, "are")} held by ${describeHolders(state, hold)}.`, hurtTone(who));
}

/** A listed combatant is one holder however often it grabs, unless the GM says that it has hold `again`. */
export function seize(turn: CombatTurn, who: Combatant, by: Who, again = false): void {
  const { holds } = turn.state;
  const ward = wardOf(who, "no-grapple");
  if (ward) {
    turn.say(`${ward.name} keeps ${nameOf(who)} from being grappled.`);
    return;
  }
  const hold = holdOn(turn.state, who.id) ?? { on: who.id, holders: [], failedTries: 0 };
  if (!holds.includes(hold)) holds.push(hold);
  if (again || by === null || !hold.holders.includes(by)) hold.holders.push(by);
  requireRoom(hold.holders.length, AQ_LIMITS.groupSize.max, "A hold", "grips");
  sayHeld(turn, who, hold);
}

export function whyNoHold(scene: Scene, who: Combatant, holder: Combatant): Refusal | undefined {
  if (holder.id !== null && holder.id === who.id)
    return refusal("not-allowed", "It takes two to make a hold.");
  return whyOutOfPlay(who) ?? whyNoFight(scene, holder);
}

/** On the GM's word, with no roll here. */
export function takeHold(
  turn: CombatTurn,
  { who, by, again }: { who: Who; by: Who; again?: boolean },
): string {
  const [held, holder] = [combatantIn(turn.state, who), combatantIn(turn.state, by)];
  refuseIf(whyNoHold(turn.state, held, holder));
  seize(turn, held, holder.id, again);
  return "Hold";
}

/** Takes away one grip of one holder. */
export function loosenHold(turn: CombatTurn, { who, by }: { who: Who; by: Who }): string {
  const held = combatantIn(turn.state, who);
  const hold = holdOrRefuse(turn.state, held);
  if (!hold.holders.includes(by)) refuse("missing", "That holder has let go already.");
  hold.holders.splice(hold.holders.lastIndexOf(by), 1);
  if (hold.holders.length > 0) sayHeld(turn, held, hold);
  return "Let go";
}

function endHold(scene: Scene, hold: Hold): void {
  scene.holds = scene.holds.filter((each) => each !== hold);
}

/** A hold lasts only while there is someone to hold, and someone able to hold them. */
export function settleHolds({ state, say }: CombatTurn): void {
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

const ESCAPE: StatCheck = { kind: "stat", stat: "STR" };

export const planEscape = (scene: Scene, who: Combatant, terms?: RollTerms): CheckPlan =>
  planStatCheck(who, ESCAPE, escapeDice(holdOrRefuse(scene, who)), terms);

/** `escapes` is the GM's word, in place of a roll. */
export function breakFree(
  turn: CombatTurn,
  { who, escapes, ...terms }: { who: Who; escapes?: boolean } & RollTerms,
): string {
  const held = combatantIn(turn.state, who);
  refuseIf(whyNotAwake(held));
  const hold = holdOrRefuse(turn.state, held);
  if (escapes ?? rollStatCheck(turn, held, ESCAPE, escapeDice(hold), terms)) {
    endHold(turn.state, hold);
    turn.say(`${doing(held, "break")} free.`);
  } else {
    hold.failedTries += 1;
    turn.say(`${doing(held, "are")} still held, and the next try is a die harder.`);
  }
  return isYou(held) ? "Break free" : "Their escape";
}

/** Ends a hold for a throw by one of its holders. */
export function hurl({ state, say }: CombatTurn, who: Combatant, by: Who, feet: number): void {
  const hold = holdOrRefuse(state, who);
  const thrower = combatantIn(state, by, "the holder");
  if (!hold.holders.includes(by)) refuse("not-allowed", "Only a holder can throw.");
  refuseIf(whyNoFight(state, thrower));
  endHold(state, hold);
  say(`${doing(thrower, "throw")} ${nameOf(who)} ${feet} ft.`, isYou(thrower) ? "hit" : undefined);
}
