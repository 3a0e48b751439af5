import * as v from "valibot";
import { parseNotation } from "../../rules/dice/notation.ts";
import { LIMITS } from "../../rules/limits.ts";
import { BONUS_KINDS, type Damage, type Item, KILLED, PACK_LIMITS } from "../../rules/pack/item.ts";
import { counter, distinct, flag, list, name, obeying, type Schema, text, whole } from "./basics.ts";

/** Every move checks the whole state again, with the same few dice in it. */
const sound = new Set<unknown>();

export const notation: Schema<string> = v.custom<string>(
  (value) =>
    sound.has(value) || (typeof value === "string" && parseNotation(value).ok && Boolean(sound.add(value))),
  "must be dice, such as 1d6+6",
);

const line = text(LIMITS.lineLength, 1);

export const wound = whole(PACK_LIMITS.damage);

export const damage: Schema<Damage> = v.union([wound, v.literal(KILLED), notation]);

export const when = v.optional(
  v.strictObject({
    holding: v.optional(list(line, PACK_LIMITS.parts)),
    inHand: v.optional(line),
    unarmed: flag,
    group: v.optional(name),
    atLeast: v.optional(whole(PACK_LIMITS.count)),
    against: v.optional(name),
    unless: v.optional(name),
    above: v.optional(whole(PACK_LIMITS.count)),
  }),
);

export const bonusFields = {
  to: v.picklist(BONUS_KINDS),
  score: v.optional(name),
  amount: whole(LIMITS.modifier),
  when,
  each: flag,
  best: v.optional(name),
  costs: v.optional(wound),
  always: flag,
};
const bonus = v.strictObject(bonusFields);

export const effectRounds = v.nullable(whole(PACK_LIMITS.rounds));

const deed = v.variant("kind", [
  v.strictObject({
    kind: v.picklist(["gain", "lose", "pay", "raise", "set"]),
    score: name,
    amount: notation,
  }),
  v.strictObject({
    kind: v.literal("strike"),
    damage,
    test: v.optional(name),
    all: flag,
    way: v.optional(name),
  }),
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
  wasMany: flag,
  thrown: v.optional(whole(PACK_LIMITS.count)),
  wield: v.optional(
    v.strictObject({
      kind: v.optional(line),
      damage: v.optional(damage),
      onDouble: v.optional(wound),
      poison: v.optional(wound),
      doubleAgainst: v.optional(name),
    }),
  ),
  heals: v.optional(wound),
  points: v.optional(whole(PACK_LIMITS.count)),
  atOnce: flag,
};

export const packOfItems = <I extends Item>(item: Schema<I>): Schema<I[]> =>
  distinct(list(item, PACK_LIMITS.items), "an id", ({ id }) => id);

export const namedRolls = v.optional(list(v.strictObject({ name, dice: notation }), PACK_LIMITS.rolls));
