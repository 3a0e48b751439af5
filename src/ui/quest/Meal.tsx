import type { VNode } from "preact";
import { mealGain, usesMeals, whyNoMeal } from "../../rules/quest/pack.ts";
import { LIFE } from "../../rules/quest/state.ts";
import { signed } from "../../rules/words.ts";
import { Counter } from "../sheet/Counter.tsx";
import type { QuestProps } from "./session.ts";

export function Meal({ session }: QuestProps): VNode | null {
  const { state } = session;
  if (!usesMeals(state)) return null;
  const refusal = whyNoMeal(state);
  const does =
    refusal?.code === "fighting"
      ? "Not in a fight"
      : `${signed(mealGain(state))} ${state.rules.scores[LIFE].name}`;
  return (
    <Counter
      noun="meal"
      caption={`${does} · ${state.meals} left`}
      blocked={refusal !== undefined}
      onClick={() => session.play({ type: "eatMeal" })}
      adjust={(by) => session.play({ type: "adjustMeals", by })}
    >
      Eat a meal
    </Counter>
  );
}
