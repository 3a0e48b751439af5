import * as v from "valibot";
import { type QuestMove, questRules } from "../../rules/quest/moves.ts";
import { endingOf, isFighting, LIFE, type QuestPage, type QuestState } from "../../rules/quest/state.ts";
import { questFields, questPage, questState } from "../schema/quest.ts";
import type { Game } from "./game.ts";

function standing(state: QuestState): string {
  const ending = endingOf(state);
  if (ending) return ending === "victory" ? "Victory" : "Dead";
  return isFighting(state) ? "In a fight" : "";
}

export const quest: Game<QuestState, QuestPage, QuestMove> = {
  rules: questRules,
  state: questState,
  fields: v.partial(questFields),
  page: questPage,
  glance: (state) => ({
    facts: [
      state.rules.name,
      `Attempt ${state.attempt}`,
      state.section ? `Section ${state.section}` : "",
      standing(state),
    ].filter(Boolean),
    life: {
      name: state.rules.scores[LIFE].name,
      value: state.scores[LIFE].current,
      max: state.scores[LIFE].initial,
    },
  }),
};
