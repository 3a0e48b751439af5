import * as v from "valibot";
import { parseNotation } from "../../rules/dice/notation.ts";
import { type Schema } from "./basics.ts";

/** Every move checks the whole state again, with the same few dice in it. */
const sound = new Set<unknown>();

export const notation: Schema<string> = v.custom<string>(
  (value) =>
    sound.has(value) || (typeof value === "string" && parseNotation(value).ok && Boolean(sound.add(value))),
  "must be dice, such as 1d6+6",
);
