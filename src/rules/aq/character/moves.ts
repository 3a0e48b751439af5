import { dispatch, type MoveOf, type Rules } from "../../move.ts";
import { isUp } from "../combat/combatant.ts";
import { COMBAT_HANDLERS, settle } from "../combat/moves.ts";
import {
  adjustSu,
  adjustSupply,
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
import type { AqState } from "./character.ts";
import { rollCheck, waiveDefault } from "./checks.ts";
import { correctCombat, correctHealth, correctStat, correctSu } from "./corrections.ts";
import { rest, study, work } from "./downtime.ts";
import { attackWith, readyShield, readyWeapon } from "./weapons.ts";

const HANDLERS = {
  ...COMBAT_HANDLERS,
  adjustSu,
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
  waiveDefault,
  readyWeapon,
  readyShield,
  attackWith,
  cast,
  work,
  study,
  rest,
};

export type AqMove = MoveOf<typeof HANDLERS>;

const PASSING_TIME: AqMove["type"][] = ["nextRound", "endMelee", "passTime", "work", "study", "rest"];

export const aqRules: Rules<AqState, never, AqMove> = {
  moves: Object.keys(HANDLERS),
  play(turn, move) {
    const [character] = turn.state.party;

    const label = dispatch(HANDLERS, { ...turn, character }, move);
    settle(turn);
    // A default roll is on offer until time moves on, or it can no longer be made.
    if (PASSING_TIME.includes(move.type) || !isUp(character) || character.stacked)
      character.failedSkills = [];
    return label;
  },
};
