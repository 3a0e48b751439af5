import * as v from "valibot";
import { type GameId } from "../games.ts";
import { id, name, type Schema } from "../schema/basics.ts";
import { identityFields } from "../sheet.ts";

/** Something for one sheet to take as a move, such as a spell, or damage from the GM. */
export interface Gift<T = unknown> {
  game: GameId;
  /** A sheet takes each gift once. */
  id: string;
  /** Whom it is meant for, if anyone. */
  for?: { sheet?: string; name: string };
  what: T;
}

export const giftSchema: Schema<Gift> = v.strictObject({
  game: identityFields.game,
  id,
  for: v.optional(v.strictObject({ sheet: v.optional(id), name })),
  what: v.unknown(),
});
