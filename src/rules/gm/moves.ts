import { COMBAT_HANDLERS } from "../aq/combat/moves.ts";
import { settle } from "../aq/combat/settle.ts";
import { type MoveOf, rulesOf } from "../move.ts";
import { removeEncounter, runEncounter, saveEncounter } from "./encounters.ts";
import {
  attackAtTable,
  breakFreeAtTable,
  frenzyAtTable,
  markActed,
  markAway,
  reportAttack,
} from "./melee.ts";
import { markCard, removeCard, takeCard, writeCard } from "./party.ts";
import { give, markHanded, witnessing } from "./results.ts";
import { checkInSecret } from "./secret-checks.ts";
import { combatTurn, type Encounter, type Table } from "./table.ts";

const HANDLERS = {
  ...COMBAT_HANDLERS,
  attack: attackAtTable,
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

export const tableRules = rulesOf<Table, Encounter, TableMove>(HANDLERS, (turn, play) => {
  const { state } = turn;
  const round = state.melee?.round;
  const label = play(witnessing(turn));
  settle(combatTurn(turn));
  if (state.melee?.round !== round) state.acted = [];
  if (!state.melee) Object.assign(state, { away: [], running: undefined });
  return label;
});
