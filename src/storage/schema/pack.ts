import * as v from "valibot";
import { parseNotation } from "../../rules/dice/notation.ts";
import { LIMITS } from "../../rules/limits.ts";
import { BONUS_KINDS, type Item, PACK_LIMITS } from "../../rules/pack/item.ts";
import { counter, distinct, flag, list, name, obeying, type Schema, text, whole } from "./basics.ts";

/** Every move checks the whole state again, with the same few dice in it. */
const sound = new Set<unknown>();

export const notation: Schema<string> = v.custom<string>(
  (value) =>
    sound.has(value) || (typeof value === "string" && parseNotation(value).ok && Boolean(sound.add(value))),
  "must be dice, such as 1d6+6",
);

const line = text(LIMITS.lineLength, 1);

export const bonusFields = {
  to: v.picklist(BONUS_KINDS),
  score: v.optional(name),
  amount: whole(LIMITS.modifier),
};
const bonus = v.strictObject(bonusFields);

export const effectRounds = v.nullable(whole(PACK_LIMITS.rounds));

const deed = v.variant("kind", [
  v.strictObject({ kind: v.picklist(["gain", "lose", "pay", "raise"]), score: name, amount: notation }),
  v.strictObject({ kind: v.picklist(["refill", "half"]), score: name }),
  v.strictObject({ kind: v.literal("cure"), poison: v.optional(name) }),
  v.strictObject({ kind: v.literal("effect"), bonus, rounds: effectRounds }),
]);

export const itemFields = {
  name: line,
  count: whole(PACK_LIMITS.count),
  group: v.optional(name),
  note: v.optional(line),
  use: v.optional(list(deed, PACK_LIMITS.parts)),
  lasts: flag,
  notInFights: flag,
  doses: v.optional(
    obeying(v.strictObject({ each: whole(PACK_LIMITS.doses), gone: counter }), [
      ({ each, gone }) => gone < each,
      "has more gone than it holds",
    ]),
  ),
  bonuses: v.optional(list(bonus, PACK_LIMITS.parts)),
  worn: flag,
  price: v.optional(whole(PACK_LIMITS.price)),
  asTyped: flag,
  thrown: v.optional(whole(PACK_LIMITS.count)),
};

export const packOfItems = <I extends Item>(item: Schema<I>): Schema<I[]> =>
  distinct(list(item, PACK_LIMITS.items), "an id", ({ id }) => id);

export const namedRolls = v.optional(list(v.strictObject({ name, dice: notation }), PACK_LIMITS.rolls));
