import { afflict, describeGift, type GiftPart } from "../aq/combat/gifts.ts";
import { hasDoseOf } from "../aq/combat/harm/resistance.ts";
import { isInPlay } from "../aq/combat/model/combatant.ts";
import { type CombatContext } from "../aq/combat/model/scene.ts";
import { type Who } from "../aq/core/effect.ts";
import { LIMITS } from "../limits.ts";
import { refuse, requireRoom } from "../refusal.ts";
import { counted, listed, shortened } from "../words.ts";
import {
  cardIn,
  combatContext,
  TABLE_LIMITS,
  type TableContext,
  type TableGift,
  waitingFor,
} from "./table.ts";

/** The oldest that have been handed over make room. */
function addGift({ state }: TableContext, gift: Omit<TableGift, "id">, by: Who = null): void {
  state.results.push({ ...gift, origin: { clock: state.clock, by }, id: state.nextId++ });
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
export const witnessing = (context: TableContext): TableContext => ({
  ...context,
  witness({ target, damage, delivery: { style, su, source }, poison, shock, attackRoll }) {
    if (damage === null || !context.state.party.some(({ id, from }) => id === target && from)) return;
    addGift(
      context,
      { to: target, what: { kind: "damage", damage, style, su, poison, shock, attackRoll } },
      source,
    );
  },
});

/** Damage and poison come off the cards too, so that the table is as near the truth as it can be. */
export function give(context: TableContext, { to, parts }: { to: number | null; parts: GiftPart[] }): string {
  const { state } = context;
  const cards = to === null ? state.party.filter(isInPlay) : [cardIn(state, to)];
  const unwitnessed: CombatContext = { ...combatContext(context), witness: undefined };
  const words = shortened(listed(parts.map(describeGift)), LIMITS.lineLength);
  requireRoom(parts.length, TABLE_LIMITS.results, "A code", "things");
  context.say(`For ${to === null ? "everyone" : cards[0]?.name}: ${words}.`);
  for (const what of parts) {
    for (const card of cards)
      if (what.kind === "damage" || (what.kind === "poison" && !hasDoseOf(state, card, what.harm)))
        afflict(unwitnessed, card.id, what);
    addGift(context, { to, what, handed: true });
  }
  return words;
}

export function markHanded({ state, say }: TableContext, { who }: { who: number }): string {
  const { name } = cardIn(state, who);
  const waiting = waitingFor(state, who);
  if (waiting.length === 0) refuse("no-change", `There is nothing waiting for ${name}.`);
  for (const gift of waiting) gift.handed = true;
  say(`${name} is told of ${counted(waiting.length, "hit")}.`);
  return `Tell ${name}`;
}
