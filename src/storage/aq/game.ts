import * as v from "valibot";
import { type AqState } from "../../rules/aq/character/character.ts";
import { EVERYDAY_HANDLERS, rulesFrom } from "../../rules/aq/character/everyday-moves.ts";
import { type AqMove } from "../../rules/aq/character/moves.ts";
import { CONDITION_NAMES } from "../../rules/aq/combat/combatant.ts";
import { type Game } from "../game.ts";
import { aqState } from "./character.ts";
import { CREATURES } from "./creature.ts";

export const aq: Game<AqState, never, AqMove> = {
  rules: rulesFrom(EVERYDAY_HANDLERS),
  loadAllRules: () => import("../../rules/aq/character/moves.ts").then((m) => m.aqRules),
  state: aqState,
  page: v.never(),
  loadMigrations: async () => ({ state: { 2: (await import("./format-2.ts")).stateInFormat2 } }),
  loadGifts: () => import("./gifts.ts").then((m) => m.gifts),
  collections: [CREATURES],
  glance: ({ party: [{ example, condition, owed, dp }], melee }) => ({
    facts: [
      example ? "AQ example" : "AQ",
      CONDITION_NAMES[condition],
      owed === "stay" ? "Roll owed" : "",
      melee ? "In a melee" : "",
    ].filter(Boolean),
    life: { name: "DP", value: dp.current, max: dp.max },
  }),
};
