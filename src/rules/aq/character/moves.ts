import type { MoveOf } from "../../move.ts";
import { COMBAT_HANDLERS } from "../combat/moves.ts";
import {
  adjustSu,
  editGear,
  editSkill,
  editSpell,
  editWeapon,
  setPriesthood,
  setRollUnder,
  setStacked,
} from "./card.ts";
import { cast } from "./casting.ts";
import { correctCombat, correctHealth, correctStat, correctSu } from "./corrections.ts";
import { rest, study, work } from "./downtime.ts";
import { EVERYDAY_HANDLERS, rulesFrom } from "./everyday-moves.ts";
import { readyShield, readyWeapon } from "./readying.ts";

const HANDLERS = {
  ...COMBAT_HANDLERS,
  ...EVERYDAY_HANDLERS,
  adjustSu,
  correctHealth,
  correctSu,
  correctStat,
  correctCombat,
  editGear,
  editSkill,
  editWeapon,
  editSpell,
  setPriesthood,
  setRollUnder,
  setStacked,
  readyWeapon,
  readyShield,
  cast,
  work,
  study,
  rest,
};

export type AqMove = MoveOf<typeof HANDLERS>;

export const aqRules = rulesFrom<AqMove>(HANDLERS);
