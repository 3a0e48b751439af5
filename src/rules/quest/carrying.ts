import { sum } from "../dice/roll.ts";
import { type Bonus } from "../pack/item.ts";
import { type Addend } from "../sums.ts";
import { figure, sameName } from "../words.ts";
import { type CarryLimit, UNGROUPED } from "./rule-set.ts";
import { type QuestState } from "./state.ts";

function carried({ rules, scores, pack, meals }: QuestState, { of, mealsApart }: CarryLimit): number {
  const counter = scores[rules.scores.findIndex(({ name }) => sameName(name, of))];
  if (counter) return counter.current;
  const counts = pack.filter(({ group = UNGROUPED }) => sameName(group, of)).map(({ count }) => count);
  return sum(counts) + (sameName(of, UNGROUPED) && !mealsApart ? meals : 0);
}

/** A sentence for each limit that has been passed. */
export const overloads = (state: QuestState): string[] =>
  (state.rules.limits ?? [])
    .filter((limit) => carried(state, limit) > limit.most)
    .map(
      (limit) =>
        `${limit.of}: you carry ${figure(carried(state, limit))}, and the book allows ${limit.most}.`,
    );

export const lackPenalties = (state: QuestState): (Addend & Bonus)[] =>
  (state.rules.limits ?? []).flatMap((limit) =>
    limit.without && carried(state, limit) === 0
      ? { name: `no ${limit.of.toLowerCase()}`, to: "rolls" as const, amount: limit.without }
      : [],
  );
