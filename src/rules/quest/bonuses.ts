import { type Bonus, bonusesIn } from "../pack/item.ts";
import { refuse } from "../refusal.ts";
import { type Addend, totalOf } from "../sums.ts";
import { listed, sameName } from "../words.ts";
import { lackPenalties } from "./carrying.ts";
import { type Fighter } from "./fight/round.ts";
import { type Boost, FIGHTING, LIFE, type QuestContext, type QuestState } from "./state.ts";

/** What the pack and its potions add, each by name. */
const bonusesOf = (state: QuestState): (Addend & Bonus & Partial<Boost>)[] => [
  ...bonusesIn(state.pack),
  ...state.boosts,
  ...lackPenalties(state),
];

const isTo = ({ rules }: Pick<QuestState, "rules">, index: number, { score }: Bonus): boolean =>
  score !== undefined && sameName(score, rules.scores[index]?.name ?? "");

/** What is added to a score wherever it is rolled with. Life has none, as its bonuses are in the score itself. */
export function scoreBonuses(state: QuestState, index: number): (Addend & Bonus & Partial<Boost>)[] {
  const bonuses = index === LIFE ? [] : bonusesOf(state).filter((bonus) => isTo(state, index, bonus));
  const { initial = 0, current = 0 } = state.scores[index] ?? {};
  if (!state.rules.scores[index]?.below) return bonuses;
  // It starts low for want of a weapon, so one can only make that good.
  let room = Math.max(0, initial - current);
  return bonuses.flatMap((bonus) => {
    const amount = Math.min(bonus.amount, room);
    room -= Math.max(0, amount);
    return amount === 0 ? [] : { ...bonus, amount };
  });
}

export const lifeBonus = (state: Pick<QuestState, "rules" | "pack">): number =>
  totalOf(bonusesIn(state.pack).filter((bonus) => isTo(state, LIFE, bonus)));

export const fighterOf = (state: QuestState): Fighter => ({
  dexterity: state.scores[FIGHTING].current,
  strength: state.scores[LIFE].current,
  bonuses: [
    ...scoreBonuses(state, FIGHTING).map((bonus) => ({ ...bonus, to: "rolls" as const })),
    ...bonusesOf(state).filter((bonus) => !isTo(state, FIGHTING, bonus)),
  ],
});

export function endBoosts({ state, say }: QuestContext, ends: (boost: Boost) => boolean): void {
  const names = [...new Set(state.boosts.filter(ends).map(({ name }) => name))];
  state.boosts = state.boosts.filter((boost) => !ends(boost));
  if (names.length > 0) say(`${listed(names)} ${names.length > 1 ? "wear" : "wears"} off.`);
}

export function endBoost(context: QuestContext, { name }: { name: string }): string {
  if (!context.state.boosts.some((boost) => boost.name === name))
    refuse("missing", `${name} has ended already.`);
  endBoosts(context, (boost) => boost.name === name);
  return `End ${name}`;
}
