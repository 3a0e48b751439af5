import { LIMITS } from "../../limits.ts";
import { addItem } from "../../pack/stock.ts";
import { refuse } from "../../refusal.ts";
import { shortened } from "../../words.ts";
import { type AqGift, afflict, describeGift, type GiftPart } from "../combat/gifts.ts";
import { YOU } from "../combat/model/combatant.ts";
import { AQ_LIMITS } from "../core/limits.ts";
import { editSpell } from "./by-hand.ts";
import { type AqContext, type Character } from "./character.ts";
import { asHero } from "./hero-moves.ts";
import { changeSupply } from "./supplies.ts";

function take(context: AqContext, what: GiftPart): void {
  if (what.kind === "spell") editSpell(context, { to: what.spell });
  else if (what.kind === "item") asHero(context, (hero) => addItem(hero, what));
  else if (what.kind === "damage" || what.kind === "poison") afflict(context, YOU, what);
  else changeSupply(context, what.kind, what.amount);
}

export const untakenParts = (
  { received = [] }: Character,
  { id, what }: { id: string; what: AqGift },
): { id: string; what: GiftPart }[] =>
  (what.kind === "several" ? what.parts : [{ id, what }]).filter((part) => !received.includes(part.id));

/** It is remembered as part of the move, so Undo lets it be taken again. */
export function receive(context: AqContext, gift: { id: string; what: AqGift }): string {
  const { character } = context;
  const { received = [] } = character;
  const parts = untakenParts(character, gift);
  if (parts.length === 0) refuse("duplicate", "This sheet has taken that already.");
  character.received = [...received, ...parts.map(({ id }) => id)].slice(-AQ_LIMITS.giftsTaken);
  const words = describeGift({ kind: "several", parts });
  context.say(`From another phone: ${shortened(words, LIMITS.lineLength)}.`);
  for (const [place, { what }] of parts.entries())
    if (place === 0 || character.condition !== "dead") take(context, what);
  return words;
}
