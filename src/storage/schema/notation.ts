import * as v from "valibot";
import { parseNotation } from "../../rules/dice/notation.ts";
import type { Schema } from "./basics.ts";

export const notation: Schema<string> = v.custom<string>(
  (value) => typeof value === "string" && parseNotation(value).ok,
  "must be dice, such as 1d6+6",
);
