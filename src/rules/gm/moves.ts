import { COMBAT_HANDLERS } from "../aq/combat/moves.ts";
import { type MoveOf } from "../move.ts";
import { removeEncounter, runEncounter, saveEncounter } from "./encounters.ts";
import { EVERYDAY_HANDLERS, rulesFrom } from "./everyday-moves.ts";
import { breakFreeAtTable, frenzyAtTable, markActed, markAway, reportAttack } from "./melee.ts";
import { markCard, removeCard, takeCard, writeCard } from "./party.ts";
import { give, markHanded } from "./results.ts";
import { checkInSecret } from "./secret-checks.ts";

const HANDLERS = {
  ...COMBAT_HANDLERS,
  ...EVERYDAY_HANDLERS,
  frenzy: frenzyAtTable,
  breakFree: breakFreeAtTable,
  takeCard,
  writeCard,
  removeCard,
  markCard,
  checkInSecret,
  saveEncounter,
  removeEncounter,
  runEncounter,
  reportAttack,
  markActed,
  markAway,
  give,
  markHanded,
};

export type TableMove = MoveOf<typeof HANDLERS>;

export const tableRules = rulesFrom<TableMove>(HANDLERS);
