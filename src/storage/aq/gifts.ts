import * as v from "valibot";
import { type AqState } from "../../rules/aq/character/character.ts";
import { untakenParts } from "../../rules/aq/character/gifts.ts";
import { type AqMove } from "../../rules/aq/character/moves.ts";
import { type AqGift, describeGift } from "../../rules/aq/combat/gifts.ts";
import { LIMITS } from "../../rules/limits.ts";
import { type GiftRules } from "../game.ts";
import { distinct, id, list } from "../schema/basics.ts";
import { giftPart } from "./combat.ts";

const several = v.strictObject({
  kind: v.literal("several"),
  parts: distinct(
    list(v.strictObject({ id, what: giftPart }), LIMITS.listLength, 1),
    "an id",
    (part) => part.id,
  ),
});

export const gifts: GiftRules<AqState, AqMove, AqGift> = {
  takenBy: "an AQ character",
  schema: v.lazy((input) => (Object(input).kind === "several" ? several : giftPart)),
  describe: describeGift,
  untaken({ party: [character] }, id, what) {
    const parts = untakenParts(character, { id, what });
    return parts.length > 0 ? { kind: "several", parts } : undefined;
  },
  move: (id, what) => ({ type: "receive", id, what }),
};
