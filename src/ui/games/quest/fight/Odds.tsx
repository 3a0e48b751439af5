import { type VNode } from "preact";
import { useMemo } from "preact/hooks";
import { fighterOf } from "../../../../rules/quest/bonuses.ts";
import { fightOdds } from "../../../../rules/quest/fight/odds.ts";
import { combatRatio, describeRatio } from "../../../../rules/quest/fight/table.ts";
import { mealGain, whyNoMeal } from "../../../../rules/quest/meals.ts";
import { type FightSetup, isStanding, LIFE, type QuestState } from "../../../../rules/quest/state.ts";
import { listed, percent } from "../../../../rules/words.ts";

interface Props {
  state: QuestState;
  fight: FightSetup;
}

/** Without the book's table there are no odds, so its ratio stands in for them. */
export const Odds = (props: Props): VNode =>
  props.state.rules.table ? (
    <p class="chance">{describeRatio(combatRatio(props.state, props.fight))}</p>
  ) : (
    <Chances {...props} />
  );

function Chances({ state, fight }: Props): VNode {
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
