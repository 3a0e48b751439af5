import * as v from "valibot";
import { type Present } from "../../rules/aq/character/presents.ts";
import { AQ_LIMITS } from "../../rules/aq/core/limits.ts";
import { type Schema, whole } from "../schema/basics.ts";
import { ownSpell } from "./character.ts";
import { carriedFields, gearFields } from "./combat.ts";
import { harm, points, style } from "./core.ts";

export const present: Schema<Present> = v.variant("kind", [
  v.strictObject({ kind: v.literal("spell"), spell: ownSpell }),
  v.strictObject({
    kind: v.literal("damage"),
    damage: points,
    style: v.nullable(style),
    su: v.nullable(points),
    ...carriedFields,
  }),
  v.strictObject({ kind: v.literal("poison"), harm }),
  v.strictObject({ kind: v.literal("item"), item: v.strictObject(gearFields) }),
  v.strictObject({ kind: v.picklist(["cents", "experience"]), amount: whole(AQ_LIMITS.wealth) }),
]);
