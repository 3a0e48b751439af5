import * as v from "valibot";
import { type AqState } from "../../rules/aq/character/character.ts";
import { type AqMove } from "../../rules/aq/character/moves.ts";
import {
  type Bundle,
  describePresent,
  type Present,
  untakenParts,
} from "../../rules/aq/character/presents.ts";
import { LIMITS } from "../../rules/limits.ts";
import { type GiftRules } from "../game.ts";
import { distinct, id, list } from "../schema/basics.ts";
import { present } from "./present.ts";

const bundle = v.strictObject({
  kind: v.literal("several"),
  parts: distinct(
    list(v.strictObject({ id, what: present }), LIMITS.listLength, 1),
    "an id",
    (part) => part.id,
  ),
});

export const gifts: GiftRules<AqState, AqMove, Present | Bundle> = {
  takenBy: "an AQ character",
  schema: v.lazy((input) => (Object(input).kind === "several" ? bundle : present)),
  describe: describePresent,
  untaken({ party: [character] }, id, what) {
    const parts = untakenParts(character, { id, what });
    return parts.length > 0 ? { kind: "several", parts } : undefined;
  },
  move: (id, what) => ({ type: "receive", id, what }),
};
