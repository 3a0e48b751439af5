import { afflict, describePresent, type Present } from "../aq/character/presents.ts";
import { isInPlay } from "../aq/combat/combatant.ts";
import { hasDoseOf } from "../aq/combat/resistance.ts";
import { type CombatTurn } from "../aq/combat/scene.ts";
import { type Who } from "../aq/core/effect.ts";
import { refuse } from "../refusal.ts";
import { counted } from "../words.ts";
import { cardIn, combatTurn, type Result, TABLE_LIMITS, type TableTurn, waitingFor } from "./table.ts";

/** The oldest that have been handed over make room. */
function addResult({ state }: TableTurn, result: Omit<Result, "id">, by: Who = null): void {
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
export const witnessing = (turn: TableTurn): TableTurn => ({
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

/** Damage and poison come off the cards too, so that the table is as near the truth as it can be. */
export function give(turn: TableTurn, { to, what }: { to: number | null; what: Present }): string {
  const { state } = turn;
  const cards = to === null ? state.party.filter(isInPlay) : [cardIn(state, to)];
  const unwitnessed: CombatTurn = { ...combatTurn(turn), witness: undefined };
  turn.say(`For ${to === null ? "everyone" : cards[0]?.name}: ${describePresent(what)}.`);
  for (const card of cards)
    if (what.kind === "damage" || (what.kind === "poison" && !hasDoseOf(state, card, what.harm)))
      afflict(unwitnessed, card.id, what);
  addResult(turn, { to, what, handed: true });
  return describePresent(what);
}

export function markHanded({ state, say }: TableTurn, { who }: { who: number }): string {
  const { name } = cardIn(state, who);
  const waiting = waitingFor(state, who);
  if (waiting.length === 0) refuse("no-change", `There is nothing waiting for ${name}.`);
  for (const result of waiting) result.handed = true;
  say(`${name} is told of ${counted(waiting.length, "hit")}.`);
  return `Tell ${name}`;
}
