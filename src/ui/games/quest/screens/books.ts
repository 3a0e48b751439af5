/* What needs every book's rules, or their editor. */

export { NewQuest } from "../create/NewQuest.tsx";
export { NextBook } from "../create/Sequel.tsx";
export { Corrections } from "../rule-sets/Corrections.tsx";
export { RuleSets } from "../rule-sets/RuleSets.tsx";
export { QuestMenu } from "./QuestMenu.tsx";
export { QuestPaper } from "./QuestPaper.tsx";
