import * as v from "valibot";
import { type QuestMove, questRules } from "../../rules/quest/moves.ts";
import { endingOf, isFighting, LIFE, type QuestPage, type QuestSheet } from "../../rules/quest/sheet.ts";
import { questFields, questPage, questSheet } from "../schema/quest.ts";
import type { Game } from "./game.ts";

function standing(sheet: QuestSheet): string {
  const ending = endingOf(sheet);
  if (ending) return ending === "victory" ? "Victory" : "Dead";
  return isFighting(sheet) ? "In a fight" : "";
}

export const quest: Game<QuestSheet, QuestPage, QuestMove> = {
  rules: questRules,
  state: questSheet,
  fields: v.partial(questFields),
  page: questPage,
  glance: (sheet) => ({
    facts: [
      sheet.rules.name,
      `Attempt ${sheet.attempt}`,
      sheet.section ? `Section ${sheet.section}` : "",
      standing(sheet),
    ].filter(Boolean),
    life: {
      name: sheet.rules.scores[LIFE].name,
      value: sheet.scores[LIFE].current,
      max: sheet.scores[LIFE].initial,
    },
  }),
};
