import { dispatch, type MoveOf, type Rules } from "../move.ts";
import { attack, confirmHit } from "./attack.ts";
import {
  adjustSupply,
  correctCombat,
  correctStat,
  correctSu,
  eatRation,
  editGear,
  editSkill,
  editSpell,
  editWeapon,
  setPriesthood,
  setRollUnder,
  setStacked,
} from "./card.ts";
import { cast } from "./casting.ts";
import type { Character } from "./character.ts";
import { rollCheck, rollFoeSkill } from "./checks.ts";
import { rest, study, work } from "./downtime.ts";
import { beHeld, breakFree, countHolders, foeBreaksFree, throwFoe } from "./grapple.ts";
import { readyShield, readyWeapon } from "./hands.ts";
import { resist, suffer } from "./harm.ts";
import { beThrown, frenzy, incomingAttack, takeHit } from "./incoming.ts";
import { endMelee, nextRound, rollInitiative, startMelee } from "./melee.ts";
import { addOpponents, adjustOpponent, correctGroup, markOpponent, removeGroup } from "./opponents.ts";
import { endEffect, passTime, startEffect } from "./time.ts";
import { adjustDp, adjustSu, correctHealth, rollConsciousness, stressToStayConscious } from "./wounds.ts";

const HANDLERS = {
  adjustDp,
  adjustSu,
  rollConsciousness,
  stressToStayConscious,
  correctHealth,
  correctSu,
  correctStat,
  correctCombat,
  adjustSupply,
  eatRation,
  editGear,
  editSkill,
  editWeapon,
  editSpell,
  setPriesthood,
  setRollUnder,
  setStacked,
  rollCheck,
  rollFoeSkill,
  readyWeapon,
  readyShield,
  attack,
  confirmHit,
  incomingAttack,
  takeHit,
  frenzy,
  startMelee,
  rollInitiative,
  nextRound,
  endMelee,
  addOpponents,
  adjustOpponent,
  markOpponent,
  correctGroup,
  removeGroup,
  beHeld,
  countHolders,
  breakFree,
  foeBreaksFree,
  throwFoe,
  beThrown,
  cast,
  suffer,
  resist,
  startEffect,
  endEffect,
  passTime,
  work,
  study,
  rest,
};

export type AqMove = MoveOf<typeof HANDLERS>;

export const aqRules: Rules<Character, never, AqMove> = (turn, move) => {
  // The offer of a default roll lapses with whatever comes next.
  turn.state.failedSkill = null;
  return dispatch(HANDLERS, turn, move);
};
