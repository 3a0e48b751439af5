import { type MoveOf } from "../../move.ts";
import { breakFree, confirmHit, resist, rollConsciousness, stressToStayConscious } from "./answers.ts";
import { attack } from "./attack.ts";
import { rollRank } from "./check-rolls.ts";
import { frenzy } from "./frenzy.ts";
import { endEffect, loosenHold, startEffect, suffer, takeHit, takeHold, throwHeld } from "./gm-word.ts";
import { addOpponents, correctGroup, markOpponent, removeGroup } from "./groups.ts";
import { endMelee, nextRound, rollInitiative, startMelee } from "./rounds.ts";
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

export type CombatMove = MoveOf<typeof COMBAT_HANDLERS>;
