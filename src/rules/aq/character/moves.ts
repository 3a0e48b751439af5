import { type MoveOf, rulesOf } from "../../move.ts";
import { type HeroMove } from "../../pack/moves.ts";
import { isUp } from "../combat/combatant.ts";
import { letGo } from "../combat/hands.ts";
import { COMBAT_HANDLERS } from "../combat/moves.ts";
import { settle } from "../combat/settle.ts";
import { advance } from "./advancement.ts";
import { addSkills, editSkill, editSpell, setPriesthood, setRollUnder, setStacked } from "./card.ts";
import { cast } from "./casting.ts";
import { type AqState } from "./character.ts";
import { rollCheck, waiveDefault } from "./check-rolls.ts";
import { correctCombat, correctHealth, correctStat, correctSu } from "./corrections.ts";
import { rest, study, work } from "./downtime.ts";
import { HERO_HANDLERS } from "./hero-turn.ts";
import { receive } from "./presents.ts";
import { readyShield, readyWeapon } from "./readying.ts";
import { adjustSu, adjustSupply, eatRation } from "./supplies.ts";
import { attackWith, takeAim, weaponNamed } from "./weapons.ts";

const HANDLERS = {
  ...COMBAT_HANDLERS,
  attackWith,
  takeAim,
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

const PASSING_TIME = ["nextRound", "endMelee", "passTime", "work", "study", "rest"];

export const aqRules = rulesOf<AqState, never, AqMove>(
  { ...HANDLERS, ...HERO_HANDLERS },
  (turn, play, move) => {
    const [character] = turn.state.party;
    const label = play({ ...turn, character });
    if (character.readied && !weaponNamed(character, character.readied)) letGo(turn, character, "weapon");
    settle(turn);
    // A default roll is on offer until time moves on, or it can no longer be made.
    if (PASSING_TIME.includes(move.type) || !isUp(character) || character.stacked)
      character.failedSkills = [];
    return label;
  },
);
