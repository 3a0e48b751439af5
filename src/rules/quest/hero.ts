import { type Hero } from "../pack/hero.ts";
import { type RuleSet } from "./rule-set.ts";
import { capName, scoreAt } from "./scores.ts";
import { isFighting, LIFE, type QuestState, whyOver } from "./state.ts";

const MONEY = /gold|coin|crown|money|silver|credit/i;

/** The counter that buys things: the one named like money, or else the first. */
export function purseIndex({ scores }: RuleSet): number | undefined {
  const counters = [...scores.entries()].filter(
    ([index, { capped, neverFalls }]) => index > LIFE && !capped && !neverFalls,
  );
  return (counters.find(([, { name }]) => MONEY.test(name)) ?? counters[0])?.[0];
}

export const questHero = (state: QuestState): Hero => ({
  holdings: state,
  life: state.rules.scores[LIFE].name,
  gauges: () =>
    state.rules.scores.map((rule, index) => {
      const { score, cap } = scoreAt(state, index);
      return {
        name: rule.name,
        value: score.current,
        cap: rule.capped ? { value: cap, name: capName(rule) } : undefined,
      };
    }),
  purse() {
    const index = purseIndex(state.rules);
    if (index === undefined) return undefined;
    const { rule, score } = scoreAt(state, index);
    return { amount: score.current, coin: rule.name };
  },
  isFighting: () => isFighting(state),
  whyUnable: () => whyOver(state),
});
