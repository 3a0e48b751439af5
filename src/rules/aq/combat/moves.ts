import { attack } from "./attack.ts";
import { rollRank } from "./checks.ts";
import { isInPlay } from "./combatant.ts";
import { rollConsciousness, stressToStayConscious } from "./consciousness.ts";
import { endEffect, startEffect } from "./effects.ts";
import { frenzy } from "./frenzy.ts";
import { addOpponents, correctGroup, markOpponent, removeGroup } from "./groups.ts";
import { confirmHit, takeHit, throwHeld } from "./hits.ts";
import { breakFree, loosenHold, settleHolds, takeHold } from "./holds.ts";
import { endMelee, nextRound, rollInitiative, startMelee } from "./melee.ts";
import { resist, suffer } from "./resistance.ts";
import { type CombatTurn, everyoneIn, type Scene } from "./scene.ts";
import { passTime } from "./time.ts";
import { adjustDp } from "./wounds.ts";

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

/** A question about someone who is gone or out of the fight no longer needs an answer. */
function settlePrompts(scene: Scene): void {
  scene.prompts = scene.prompts.filter((prompt) => {
    const who = prompt.kind === "hit" ? prompt.hit.target : prompt.victim;
    return who === null || everyoneIn(scene).some((each) => each.id === who && isInPlay(each));
  });
}

/** Ends whatever has lost its cause. Any game that is built on combat calls this after every move. */
export function settle(turn: CombatTurn): void {
  settleHolds(turn);
  settlePrompts(turn.state);
}
