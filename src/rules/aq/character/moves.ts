import { dispatch, type MoveOf, type Rules } from "../../move.ts";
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
import { rollCheck } from "./checks.ts";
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
  readyWeapon,
  readyShield,
  attackWith,
  cast,
  work,
  study,
  rest,
};

export type AqMove = MoveOf<typeof HANDLERS>;

export const aqRules: Rules<AqState, never, AqMove> = {
  moves: Object.keys(HANDLERS),
  play(turn, move) {
    const [character] = turn.state.party;
    // The offer of a default roll lapses with whatever comes next.
    character.failedSkill = null;
    const label = dispatch(HANDLERS, { ...turn, character }, move);
    settle(turn);
    return label;
  },
};
