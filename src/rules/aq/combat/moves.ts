import { attack } from "./attack.ts";
import { rollRank } from "./checks.ts";
import { isInPlay, isUp } from "./combatant.ts";
import { rollConsciousness, stressToStayConscious } from "./consciousness.ts";
import { endEffect, startEffect } from "./effects.ts";
import { frenzy } from "./frenzy.ts";
import { addOpponents, correctGroup, markOpponent, removeGroup } from "./groups.ts";
import { confirmHit, takeHit, throwHeld } from "./hits.ts";
import { breakFree, loosenHold, settleHolds, takeHold } from "./holds.ts";
import { endMelee, nextRound, rollInitiative, startMelee } from "./melee.ts";
import { isAfflictedBy, resist, suffer } from "./resistance.ts";
import { type CombatTurn, combatantIn, everyoneIn, type Prompt, type Scene } from "./scene.ts";
import { passTime } from "./time.ts";
import { adjustDp, settleHealth } from "./wounds.ts";

export const COMBAT_HANDLERS = {
  adjustDp,
  rollConsciousness,
  stressToStayConscious,
  rollRank,
  attack,
  confirmHit,
  takeHit,
  frenzy,
  startMelee,
  rollInitiative,
  nextRound,
  endMelee,
  addOpponents,
  markOpponent,
  correctGroup,
  removeGroup,
  takeHold,
  loosenHold,
  breakFree,
  throwHeld,
  suffer,
  resist,
  startEffect,
  endEffect,
  passTime,
};

/** Whether any answer to it could still change anything. */
function stillMatters(scene: Scene, prompt: Prompt): boolean {
  const who = prompt.kind === "hit" ? prompt.hit.target : prompt.victim;
  const subject = combatantIn(scene, who);
  if (subject.id !== who || !isInPlay(subject)) return false;
  if (prompt.kind === "hit")
    return prompt.hit.damage !== null || isUp(combatantIn(scene, prompt.hit.delivery.source));
  return prompt.delivery.su !== null || !isAfflictedBy(subject, prompt.harm);
}

/** Ends whatever has lost its cause. Any game that is built on combat calls this after every move. */
export function settle(turn: CombatTurn): void {
  const { state } = turn;
  for (const who of everyoneIn(state)) settleHealth(turn, who);
  settleHolds(turn);
  state.prompts = state.prompts.filter((prompt) => stillMatters(state, prompt));
}
