import { type VNode } from "preact";
import { mealGain, usesMeals, whyNoMeal } from "../../../../rules/quest/meals.ts";
import { LIFE } from "../../../../rules/quest/state.ts";
import { joined, signed } from "../../../../rules/words.ts";
import { Button } from "../../../kit/controls/Button.tsx";
import { type QuestProps } from "../session.ts";

export function Meal({ session }: QuestProps): VNode | null {
  const { state } = session;
  if (!usesMeals(state)) return null;
  const refusal = whyNoMeal(state);
  const does =
    refusal?.code === "fighting"
      ? "Not in a fight"
      : state.rules.meals.restores > 0 && signed(mealGain(state));
  return (
    <Button
      kind="tile"
      emblem="meal"
      caption={joined([does, `${state.meals} left`])}
      blocked={refusal !== undefined}
      onClick={() => session.play({ type: "eatMeal" })}
    >
      Eat a meal
    </Button>
  );
}

export function MissedMeal({ session }: QuestProps): VNode | null {
  const { meals, scores } = session.state.rules;
  return meals.missed ? (
    <Button
      kind="tile"
      emblem="skeleton"
      caption={`${signed(-meals.missed)} ${scores[LIFE].name}`}
      onClick={() => session.play({ type: "missMeal" })}
    >
      Miss a meal
    </Button>
  ) : null;
}
