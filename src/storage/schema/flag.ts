import * as v from "valibot";

/** A field that is true, or not there. */
export const flag = v.optional(v.literal(true));
