import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { fighterOf } from "../../../rules/quest/bonuses.ts";
import { mealGain, whyNoMeal } from "../../../rules/quest/meals.ts";
import { fightOdds } from "../../../rules/quest/odds.ts";
import type { FightSetup, QuestState } from "../../../rules/quest/state.ts";
import { isStanding, LIFE } from "../../../rules/quest/state.ts";
import { listed, percent } from "../../../rules/words.ts";

export function Odds({ state, fight }: { state: QuestState; fight: FightSetup }): VNode {
  const { rules } = state;
  const player = fighterOf(state);
  const gain = whyNoMeal(state) ? 0 : mealGain(state);
  // The largest fights take a moment, so typing a name or tapping elsewhere must not work them out again.
  const figures = JSON.stringify([player, gain, fight], (key, value) => (key === "name" ? undefined : value));
  const [{ win, expectedLoss, stalemate }, fed] = useMemo(
    () =>
      [
        fightOdds(rules, player, fight),
        gain > 0 && fightOdds(rules, { ...player, strength: player.strength + gain }, fight).win,
      ] as const,
    [rules, figures],
  );
  if (stalemate) return <p class="warning">Nobody can win this fight: neither side can finish the other.</p>;

  const assumptions = [
    rules.woundTest && `no ${rules.woundTest.score} spent`,
    fight.enemies.filter(isStanding).length > 1 && "the others taken as listed",
  ].filter((words) => typeof words === "string");
  return (
    <div class="odds">
      <p class="chance">{`Chance to win ${percent(win)}`}</p>

      <p class="hint">
        Expect to lose {expectedLoss.toFixed(1)} {rules.scores[LIFE].name}
        {assumptions.length > 0 && `, with ${listed(assumptions)}`}.
      </p>
      {fed !== false && percent(fed) !== percent(win) && (
        <p>{`${percent(win)} → ${percent(fed)} if you eat first`}</p>
      )}
    </div>
  );
}
