import { sum } from "../dice/roll.ts";
import { copyOf } from "../edits.ts";
import { clamp } from "../limits.ts";
import { type Position } from "../move.ts";
import { type ItemFacts, itemLabel, packOf } from "../pack/item.ts";
import { stow } from "../pack/stock.ts";
import { refuse, refuseIf } from "../refusal.ts";
import { listed, sameName } from "../words.ts";
import { lifeBonus } from "./bonuses.ts";
import { asHero } from "./hero-moves.ts";
import { type Choice, QUEST_LIMITS } from "./rule-set.ts";
import { LIFE, type QuestContext, type QuestPage, type QuestState, whyOver } from "./state.ts";

/** How many of each of a choice's options are picked. */
export type Picked = readonly number[];

export function whyNotPicked(
  { name, repeats, options }: Choice,
  picked: Picked,
  left: number,
  pack: readonly ItemFacts[] = [],
): string | undefined {
  const isHeld = (option: ItemFacts): boolean => pack.some((item) => sameName(item.name, option.name));
  const twice = repeats
    ? undefined
    : options.find((option, place) => (picked[place] ?? 0) > Number(!isHeld(option)));
  if (twice) return `${twice.name} can be chosen only once.`;
  return sum(picked) > left ? `${name}: that is ${sum(picked)}, and you may choose ${left}.` : undefined;
}

const itemsPicked = ({ options }: Choice, picked: Picked): ItemFacts[] =>
  options.flatMap((option, place) =>
    picked[place] ? { ...copyOf(option), count: option.count * picked[place] } : [],
  );

/** With nothing picked, it gives up the picks that are left. */
export function choose(context: QuestContext, { place, picked }: { place: number; picked: Picked }): string {
  const { state } = context;
  const [choice, left] = [state.rules.choices?.[place], state.picks?.[place]];
  if (!choice || !left) return refuse("missing", "That has been chosen already.");
  refuseIf(whyOver(state));
  const objection = whyNotPicked(choice, picked, left, state.pack);
  if (objection) refuse("limit", objection);
  const items = itemsPicked(choice, picked);
  state.picks = state.picks?.with(place, items.length > 0 ? left - sum(picked) : 0);
  context.say(
    items.length > 0 ? `You choose ${listed(items.map(itemLabel))}.` : `${choice.name}: you choose no more.`,
  );
  return asHero(context, (hero) => {
    for (const item of items) stow(hero, item);
    return choice.name;
  });
}

/** A new sheet, with what was picked for each choice as it was made. */
export function withPicks(
  position: Position<QuestState, QuestPage>,
  picks: readonly Picked[],
): Position<QuestState, QuestPage> {
  const { state } = position;
  for (const [place, choice] of (state.rules.choices ?? []).entries()) {
    const picked = picks[place] ?? [];
    const worn = lifeBonus(state);
    state.pack = packOf([...state.pack, ...itemsPicked(choice, picked)]);
    state.scores[LIFE].current = clamp(state.scores[LIFE].current + lifeBonus(state) - worn, {
      ...QUEST_LIMITS.score,
      min: 1,
    });
    if (state.picks) state.picks[place] = (state.picks[place] ?? 0) - sum(picked);
  }
  return position;
}
