import { attack } from "../aq/combat/attack.ts";
import { type Attack } from "../aq/combat/attack-plan.ts";
import { combatantIn } from "../aq/combat/scene.ts";
import { settle } from "../aq/combat/settle.ts";
import { nameOf } from "../aq/combat/voice.ts";
import { adjustDp } from "../aq/combat/wounds.ts";
import { type Who } from "../aq/core/effect.ts";
import { type AnyMove, dispatch, type Handlers, type Rules } from "../move.ts";
import { noteActed } from "./order.ts";
import {
  combatTurn,
  type Encounter,
  type Result,
  TABLE_LIMITS,
  type Table,
  type TableTurn,
} from "./table.ts";

/* The commonest moves load with the table, and the rest when one of them is first made. */

function attackAtTable(turn: TableTurn, move: Attack): string {
  attack(combatTurn(turn), move);
  noteActed(turn, move.attackers);
  return `${move.arm.name} at ${nameOf(combatantIn(turn.state, move.target ?? null))}`;
}

export const EVERYDAY_HANDLERS = { adjustDp, attack: attackAtTable };

/** The oldest that have been handed over make room. */
export function addResult({ state }: TableTurn, result: Omit<Result, "id">, by: Who = null): void {
  state.results.push({ ...result, origin: { clock: state.clock, by }, id: state.nextId++ });
  if (state.results.length > TABLE_LIMITS.results)
    state.results.splice(
      Math.max(
        0,
        state.results.findIndex(({ handed }) => handed),
      ),
      1,
    );
}

/** A hit on a card is kept as it arrived, since the player's own shields and checks have the last word. */
const witnessing = (turn: TableTurn): TableTurn => ({
  ...turn,
  witness({ target, damage, delivery: { style, su, source }, poison, shock, attackRoll }) {
    if (damage === null || !turn.state.party.some(({ id, from }) => id === target && from)) return;
    addResult(
      turn,
      { to: target, what: { kind: "damage", damage, style, su, poison, shock, attackRoll } },
      source,
    );
  },
});

export const rulesFrom = <M extends AnyMove>(handlers: Handlers): Rules<Table, Encounter, M> => ({
  moves: Object.keys(handlers),
  play(turn, move) {
    const { state } = turn;
    const round = state.melee?.round;
    const label = dispatch(handlers, witnessing(turn), move);
    settle(combatTurn(turn));
    if (state.melee?.round !== round) state.acted = [];
    if (!state.melee) Object.assign(state, { away: [], running: undefined });
    return label;
  },
});
