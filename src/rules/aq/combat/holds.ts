import { refuse, requireRoom } from "../../refusal.ts";
import { listed } from "../../words.ts";
import { type CheckPlan } from "../core/checks.ts";
import { type Who } from "../core/effect.ts";
import { AQ_LIMITS } from "../core/limits.ts";
import { planStatCheck, type RollTerms, type StatCheck } from "./checks.ts";
import { type Combatant, isInPlay, isUp } from "./combatant.ts";
import { type CombatTurn, combatantIn, everyoneIn, type Hold, holdOn, type Scene } from "./scene.ts";
import { doing, hurtTone, nameOf } from "./voice.ts";
import { wardOf } from "./wards.ts";

export const escapeDice = ({ holders, failedTries }: Hold): number => 4 + (holders.length - 1) + failedTries;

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

export function sayHeld({ state, say }: CombatTurn, who: Combatant, hold: Hold): void {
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

export function endHold(scene: Scene, hold: Hold): void {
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

export const ESCAPE: StatCheck = { kind: "stat", stat: "STR" };

export const planEscape = (scene: Scene, who: Combatant, terms?: RollTerms): CheckPlan =>
  planStatCheck(who, ESCAPE, escapeDice(holdOrRefuse(scene, who)), terms);
