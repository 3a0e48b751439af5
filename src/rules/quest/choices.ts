import { sum } from "../dice/roll.ts";
import { copyOf } from "../edits.ts";
import { entryOf } from "../pack/entries.ts";
import { type ItemFacts, itemLabel } from "../pack/item.ts";
import { takeEntries } from "../pack/take.ts";
import { refuse, refuseIf } from "../refusal.ts";
import { listed, sameName } from "../words.ts";
import { vocabularyOf } from "./hero.ts";
import { asHero } from "./hero-moves.ts";
import { type Choice } from "./rule-set.ts";
import { type QuestContext, whyOver } from "./state.ts";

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

export const itemsPicked = ({ options }: Choice, picked: Picked): ItemFacts[] =>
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
  const entries = items.map((item) => entryOf(item, vocabularyOf(state.rules)));
  asHero(context, (hero) => takeEntries({ ...hero, say() {}, found() {} }, { entries }));
  return choice.name;
}
