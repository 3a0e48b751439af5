import { isInPlay, isOnOwnSheet, isUp, type Opponent } from "../aq/combat/model/combatant.ts";
import { firstToAct } from "../aq/combat/model/melee.ts";
import { holdOn, listedIn, type Melee, meleeOf, opponentsIn, type Side } from "../aq/combat/model/scene.ts";
import { nameOf } from "../aq/combat/model/sentences.ts";
import { type Who } from "../aq/core/effect.ts";
import { refuse } from "../refusal.ts";
import { listed } from "../words.ts";
import { type Card, cardIn, type Table, type TableContext } from "./table.ts";

/* Who has yet to act. It goes by ids, so that nobody's coming or going can skip or repeat a turn. */

/** The characters who can be attacked. */
export const presentIn = ({ party, away }: Table): Card[] =>
  party.filter((card) => isInPlay(card) && !card.absent && !away.includes(card.id));

/** The sides that act in this round, in their order once initiative is rolled. */
export function sidesInOrder({ round, surprise, initiative }: Melee): Side[] {
  if (round === 0 && surprise) return [surprise];
  return initiative && firstToAct(initiative) === "opponents"
    ? ["opponents", "players"]
    : ["players", "opponents"];
}

/** The table does not see a player with their own sheet act, so it does not wait for one. */
export function yetToAct(table: Table, side: Side): (Card | Opponent)[] {
  if (!table.melee || !sidesInOrder(table.melee).includes(side)) return [];
  return (side === "players" ? presentIn(table) : opponentsIn(table)).filter(
    (who) => isUp(who) && !isOnOwnSheet(who) && !table.acted.includes(who.id),
  );
}

export function noteActed({ state }: TableContext, actors: readonly Who[]): void {
  if (state.melee) state.acted = [...new Set([...state.acted, ...actors.filter((who) => who !== null)])];
}

/** For whatever the table did not see them do. */
export function markActed(context: TableContext, { who, acted }: { who: number[]; acted: boolean }): string {
  const { state } = context;
  meleeOf(state);
  const names = listed(who.map((id) => nameOf(listedIn(state, id))));
  if (acted) noteActed(context, who);
  else state.acted = state.acted.filter((id) => !who.includes(id));
  context.say(`${names} ${who.length > 1 ? "have" : "has"} ${acted ? "acted" : "yet to act"}.`);
  return acted ? "Acted" : "Yet to act";
}

function leaveHolds({ holds }: Table, who: number): void {
  for (const hold of holds) hold.holders = hold.holders.filter((holder) => holder !== who);
}

export function markAway(
  { state, say }: TableContext,
  { who, away }: { who: number; away: boolean },
): string {
  const { name } = cardIn(state, who);
  meleeOf(state);
  if (away && holdOn(state, who)) refuse("held", `${name} is held, and cannot leave.`);
  state.away = [...state.away.filter((id) => id !== who), ...(away ? [who] : [])];
  if (away) leaveHolds(state, who);
  say(`${name} ${away ? "leaves" : "joins"} the melee.`);
  return `${name} ${away ? "flees" : "joins"}`;
}

export function markAbsent(
  { state, say }: TableContext,
  { who, absent }: { who: number; absent: boolean },
): string {
  const card = cardIn(state, who);
  card.absent = absent || undefined;
  if (absent) {
    leaveHolds(state, who);
    state.holds = state.holds.filter(({ on }) => on !== who);
  }
  say(`${card.name} is ${absent ? "absent, and left out of melees, checks and awards" : "here again"}.`);
  return `${card.name} ${absent ? "absent" : "here"}`;
}
