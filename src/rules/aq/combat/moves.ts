import { attack } from "./attack.ts";
import { rollRank } from "./checks.ts";
import { rollConsciousness, stressToStayConscious } from "./consciousness.ts";
import { frenzy } from "./frenzy.ts";
import { endEffect, loosenHold, startEffect, suffer, takeHit, takeHold, throwHeld } from "./gm-word.ts";
import { addOpponents, correctGroup, markOpponent, removeGroup } from "./groups.ts";
import { confirmHit } from "./hits.ts";
import { breakFree } from "./holds.ts";
import { endMelee, nextRound, rollInitiative, startMelee } from "./melee.ts";
import { resist } from "./resistance.ts";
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
