import { type MoveOf } from "../../move.ts";
import { type HeroMove } from "../../pack/moves.ts";
import { COMBAT_HANDLERS } from "../combat/moves.ts";
import { advance } from "./advancement.ts";
import { addSkills, editSkill, editSpell, setPriesthood, setRollUnder, setStacked } from "./card.ts";
import { cast } from "./casting.ts";
import { rollCheck, waiveDefault } from "./check-rolls.ts";
import { correctCombat, correctHealth, correctStat, correctSu } from "./corrections.ts";
import { rest, study, work } from "./downtime.ts";
import { EVERYDAY_HANDLERS, rulesFrom } from "./everyday-moves.ts";
import { HERO_HANDLERS } from "./hero-turn.ts";
import { receive } from "./presents.ts";
import { readyShield, readyWeapon } from "./readying.ts";
import { adjustSu, adjustSupply, eatRation } from "./supplies.ts";

const HANDLERS = {
  ...COMBAT_HANDLERS,
  ...EVERYDAY_HANDLERS,
  adjustSu,
  correctHealth,
  correctSu,
  correctStat,
  correctCombat,
  adjustSupply,
  eatRation,
  editSkill,
  addSkills,
  receive,
  rollCheck,
  waiveDefault,
  advance,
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

export type AqMove = MoveOf<typeof HANDLERS> | HeroMove;

export const aqRules = rulesFrom<AqMove>({ ...HANDLERS, ...HERO_HANDLERS });
