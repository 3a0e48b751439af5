import type { VNode } from "preact";
import { mealGain, usesMeals, whyNoMeal } from "../../rules/quest/meals.ts";
import { signed } from "../../rules/words.ts";
import { Button } from "../controls/Button.tsx";
import type { QuestProps } from "./session.ts";

export function Meal({ session }: QuestProps): VNode | null {
  const { state } = session;
  if (!usesMeals(state)) return null;
  const refusal = whyNoMeal(state);
  const does = refusal?.code === "fighting" ? "Not in a fight" : signed(mealGain(state));
  return (
    <Button
      kind="tile"
      emblem="meal"
      caption={`${does} · ${state.meals} left`}
      blocked={refusal !== undefined}
      onClick={() => session.play({ type: "eatMeal" })}
    >
      Eat a meal
    </Button>
  );
}
