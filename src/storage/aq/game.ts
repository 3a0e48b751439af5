import * as v from "valibot";
import type { Character } from "../../rules/aq/character.ts";
import { CONDITION_NAMES } from "../../rules/aq/character.ts";
import { type AqMove, aqRules } from "../../rules/aq/moves.ts";
import type { Game } from "../game.ts";
import { character } from "./character.ts";
import { CREATURES } from "./effects.ts";

export const aq: Game<Character, never, AqMove> = {
  rules: aqRules,
  state: character,
  page: v.never(),
  migrations: {},
  collections: [CREATURES],
  glance: ({ example, condition, owed, melee, dp }) => ({
    facts: [
      example ? "AQ example" : "AQ",
      CONDITION_NAMES[condition],
      owed === "stay" ? "Roll owed" : "",
      melee ? "In a melee" : "",
    ].filter(Boolean),
    life: { name: "DP", value: dp.current, max: dp.max },
  }),
};
