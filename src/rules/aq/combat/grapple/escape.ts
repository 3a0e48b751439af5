import { refuseIf } from "../../../refusal.ts";
import { type CheckPlan } from "../../core/checks.ts";
import { type Who } from "../../core/effect.ts";
import { planStatCheck, type RollTerms, rollStatCheck, type StatCheck } from "../model/checks.ts";
import { type Combatant } from "../model/combatant.ts";
import { whyNotAwake } from "../model/hindrances.ts";
import { type CombatContext, combatantIn, type Hold, type Scene } from "../model/scene.ts";
import { doing, isYou } from "../model/sentences.ts";
import { endHold, holdOrRefuse } from "./holds.ts";

export const escapeDice = ({ holders, failedTries }: Hold): number => 4 + (holders.length - 1) + failedTries;

const ESCAPE: StatCheck = { kind: "stat", stat: "STR" };

export const planEscape = (scene: Scene, who: Combatant, terms?: RollTerms): CheckPlan =>
  planStatCheck(who, ESCAPE, escapeDice(holdOrRefuse(scene, who)), terms);

/** `escapes` is the GM's word, in place of a roll. */
export function breakFree(
  context: CombatContext,
  { who, escapes, ...terms }: { who: Who; escapes?: boolean } & RollTerms,
): string {
  const held = combatantIn(context.state, who);
  refuseIf(whyNotAwake(held));
  const hold = holdOrRefuse(context.state, held);
  if (escapes ?? rollStatCheck(context, held, ESCAPE, escapeDice(hold), terms)) {
    endHold(context.state, hold);
    context.say(`${doing(held, "break")} free.`);
  } else {
    hold.failedTries += 1;
    context.say(`${doing(held, "are")} still held, and the next try is a die harder.`);
  }
  return isYou(held) ? "Break free" : "Their escape";
}
