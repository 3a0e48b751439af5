import * as v from "valibot";
import { LIMITS } from "../../rules/limits.ts";
import { sameName } from "../../rules/words.ts";
import { IMPORTED, withoutWord } from "../copies/names.ts";
import { type GameId } from "../games.ts";
import { id, list, name, type Schema } from "../schema/basics.ts";
import { type Head, identityFields } from "../sheet.ts";

/** Something for one sheet to take as a move, such as a spell, or an award from the GM. */
export interface Gift<T = unknown> {
  game: GameId;
  /** A sheet takes each gift once. */
  id: string;
  /** Whom it is meant for, if anyone. */
  for?: Recipient;
  what: T;
  /** For several people: what each gets, in place of `what`. */
  shares?: { for: Recipient; what: T }[];
}

interface Recipient {
  sheet?: string;
  name: string;
}

/** The same gift, as it is for one sheet. One that has no share gets what all have in common. */
export function shareOf(
  { shares, ...gift }: Gift,
  { id, name }: Pick<Head, "id" | "name">,
): Gift & { isMeant: boolean } {
  const all = shares ?? (gift.for ? [{ for: gift.for, what: gift.what }] : []);
  const own =
    all.find((share) => share.for.sheet === id) ??
    all.find((share) => sameName(share.for.name, withoutWord(name, IMPORTED)));
  return { ...gift, ...own, isMeant: own !== undefined };
}

const recipient = v.strictObject({ sheet: v.optional(id), name });

export const giftSchema: Schema<Gift> = v.strictObject({
  game: identityFields.game,
  id,
  for: v.optional(recipient),
  what: v.unknown(),
  shares: v.optional(list(v.strictObject({ for: recipient, what: v.unknown() }), LIMITS.listLength)),
});
