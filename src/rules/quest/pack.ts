import { clamp, LIMITS } from "../limits.ts";
import { editList, type ListEdit } from "../list.ts";
import { type Refusal, refusal, refuse, refuseIf } from "../table.ts";
import { counted, signed } from "../words.ts";
import { noteEvent } from "./map.ts";
import { scoreAt } from "./scores.ts";
import { isFighting, LIFE, type QuestSheet, type QuestTurn, whyOver } from "./sheet.ts";

export function mealGain(sheet: QuestSheet): number {
  const { score, cap } = scoreAt(sheet, LIFE);
  return Math.min(sheet.rules.meals.restores, cap - score.current);
}

export function whyNoMeal(sheet: QuestSheet): Refusal | undefined {
  if (isFighting(sheet)) return refusal("fighting", "You cannot eat during a fight.");
  return whyOver(sheet) ?? (sheet.meals === 0 ? refusal("lacking", "You have no meals left.") : undefined);
}

export function eatMeal({ sheet, say }: QuestTurn): string {
  refuseIf(whyNoMeal(sheet));
  const { rule, score, cap } = scoreAt(sheet, LIFE);
  const gain = mealGain(sheet);
  score.current += gain;
  sheet.meals -= 1;
  if (sheet.fight) sheet.fight.wounds = [];
  const capped = gain < sheet.rules.meals.restores ? `: ${cap} is your Initial` : `, now ${score.current}`;
  say(`You eat a meal. ${rule.name} ${signed(gain)}${capped}. ${counted(sheet.meals, "meal")} left.`);
  return "Meal";
}

export function adjustMeals({ sheet, say }: QuestTurn, { by }: { by: number }): string {
  const change = clamp(sheet.meals + by, LIMITS.count) - sheet.meals;
  if (change === 0) refuse("no-change", `Meals stay at ${sheet.meals}.`);
  sheet.meals += change;
  say(`You ${change > 0 ? "find" : "lose"} ${counted(Math.abs(change), "meal")}, and have ${sheet.meals}.`);
  return `Meals ${signed(change)}`;
}

export function editPack(
  turn: QuestTurn,
  { list, ...edit }: { list: "items" | "secrets" } & ListEdit,
): string {
  if (edit.from === undefined)
    noteEvent(turn, "find", `${list === "items" ? "Found" : "Learnt"}: ${edit.to}`);
  return editList(turn, turn.sheet[list], list, edit);
}
