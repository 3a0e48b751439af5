import { COMBAT_HANDLERS, settle } from "../aq/combat/moves.ts";
import { type MoveOf, rulesOf } from "../move.ts";
import { removeEncounter, runEncounter, saveEncounter } from "./encounters.ts";
import { give, markHanded, witnessing } from "./gifts.ts";
import {
  attackAtTable,
  breakFreeAtTable,
  frenzyAtTable,
  markActed,
  markAway,
  reportAttack,
} from "./melee.ts";
import { markCard, removeCard, takeCard, writeCard } from "./party.ts";
import { checkInSecret } from "./secret-checks.ts";
import { combatContext, type Encounter, type Table } from "./table.ts";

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

export const tableRules = rulesOf<Table, Encounter, TableMove>(HANDLERS, (context, play) => {
  const { state } = context;
  const round = state.melee?.round;
  const label = play(witnessing(context));
  settle(combatContext(context));
  if (state.melee?.round !== round) state.acted = [];
  if (!state.melee) Object.assign(state, { away: [], running: undefined });
  // A card has no pack to pick things up into, so what was thrown is back when the melee is over.
  for (const item of state.melee ? [] : state.party.flatMap(({ pack }) => pack))
    Object.assign(item, { count: item.count + (item.thrown ?? 0), thrown: undefined });
  return label;
});
