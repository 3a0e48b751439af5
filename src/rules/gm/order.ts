import { isInPlay, isUp, type Opponent } from "../aq/combat/model/combatant.ts";
import { actorsIn } from "../aq/combat/model/hindrances.ts";
import { firstToAct } from "../aq/combat/model/melee.ts";
import { type Group, type Melee, opponentsIn, type Side } from "../aq/combat/model/scene.ts";
import { type Who } from "../aq/core/effect.ts";
import { type Card, type Table, type TableContext } from "./table.ts";

/* Who has yet to act. It goes by ids, so that nobody's coming or going can skip or repeat a turn. */

/** The characters who can be attacked. */
export const presentIn = ({ party, away }: Table): Card[] =>
  party.filter((card) => isInPlay(card) && !away.includes(card.id));

/** The sides that act in this round, in their order once initiative is rolled. */
export function sidesInOrder({ round, surprise, initiative }: Melee): Side[] {
  if (round === 0 && surprise) return [surprise];
  return initiative && firstToAct(initiative) === "opponents"
    ? ["opponents", "players"]
    : ["players", "opponents"];
}

export function yetToAct(table: Table, side: Side): (Card | Opponent)[] {
  if (!table.melee || !sidesInOrder(table.melee).includes(side)) return [];
  return (side === "players" ? presentIn(table) : opponentsIn(table)).filter(
    (who) => isUp(who) && !table.acted.includes(who.id),
  );
}

/** Who makes `count` of a group's attacks: first those who have yet to act, then any again. */
export function nextAttackers(table: Table, group: Group, count: number): Who[] {
  const able = actorsIn(table, group).sort(
    (a, b) => Number(table.acted.includes(a.id)) - Number(table.acted.includes(b.id)),
  );
  return Array.from({ length: count }, (_, place) => (able[place % able.length] as Opponent).id);
}

export function noteActed({ state }: TableContext, actors: readonly Who[]): void {
  if (state.melee) state.acted = [...new Set([...state.acted, ...actors.filter((who) => who !== null)])];
}
