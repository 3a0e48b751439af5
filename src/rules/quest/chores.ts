import { LIMITS } from "../limits.ts";
import { itemLabel } from "../pack/item.ts";
import { refuse, refuseIf } from "../refusal.ts";
import { counted, listed, sameName, shortened } from "../words.ts";
import { picking } from "./fight/chance.ts";
import { asHero } from "./hero-moves.ts";
import { turnTo } from "./map/map.ts";
import { scoreIndex, UNGROUPED } from "./rule-set.ts";
import { changeScore, scoreAt } from "./scores.ts";
import { LIFE, type QuestContext, whyOver } from "./state.ts";
/* The small moves that only some books have. */

export const tickName = (list: string, box: string): string => `${list}: ${box}`;

export function tick(
  { state, say }: QuestContext,
  { list, box, on }: { list: string; box: string; on: boolean },
): string {
  const name = tickName(list, box);
  if (!state.rules.ticks?.some(({ name, boxes }) => name === list && boxes.includes(box)))
    refuse("missing", "This book has no such box.");
  if (on === Boolean(state.ticked?.includes(name))) refuse("no-change", `${name} is like that already.`);
  state.ticked = [...(state.ticked ?? []).filter((each) => each !== name), ...(on ? [name] : [])];
  say(`${name} is ${on ? "ticked" : "no longer ticked"}.`);
  return name;
}

/** A spell that is known by heart is paid for whether or not it works. */
export function cast(context: QuestContext, { cost }: { cost: number }): string {
  const { state } = context;
  refuseIf(whyOver(state));
  const index = scoreIndex(state.rules, state.rules.casting?.score);
  const { rule, score } = scoreAt(state, index);
  if (cost > score.current)
    refuse("lacking", `That costs ${cost} ${rule.name}, which is more than you have.`);
  context.say("You cast a spell.");
  changeScore(context, index, -cost);
  return `Spell for ${cost}`;
}

export function rollSixes(context: QuestContext, { count }: { count: number }): string {
  const total = context.total(count, 6, `${count}d6`);
  context.say(`${count}d6 comes to ${total}.`, undefined, { headline: String(total) });
  return `Roll ${count}d6`;
}

export function makePick(context: QuestContext): string {
  const pick = picking(context).total(1, 10, "Your pick");
  context.say(`You pick ${pick}.`, undefined, { headline: `A pick of ${pick}` });
  return `Pick ${pick}`;
}

/** All of a group. Meals go with the pack. */
export function loseGroup(context: QuestContext, { group }: { group: string }): string {
  const { state } = context;
  refuseIf(whyOver(state));
  const isPack = sameName(group, UNGROUPED);
  const lost = state.pack.filter((item) => sameName(item.group ?? UNGROUPED, group));
  const names = [
    ...lost.map(itemLabel),
    ...(isPack && state.meals > 0 ? [counted(state.meals, "meal")] : []),
  ];
  if (names.length === 0) refuse("no-change", `${group}: there is nothing to lose.`);
  return asHero(context, () => {
    state.pack = state.pack.filter((item) => !lost.includes(item));
    if (isPack) state.meals = 0;
    context.say(`You lose ${shortened(listed(names), LIMITS.lineLength)}.`);
    return `Lose ${group.toLowerCase()}`;
  });
}

/** Leaving a section that had no fight lets the best healer work. */
export function turnPage(context: QuestContext, move: Parameters<typeof turnTo>[1]): string {
  const { state } = context;
  const [healer] = state.pack
    .filter(({ heals, count }) => heals && count > 0)
    .sort((a, b) => (b.heals ?? 0) - (a.heals ?? 0));
  const { score, cap } = scoreAt(state, LIFE);
  const isPeaceful = !state.fight && state.section !== null;
  const label = turnTo(context, move);
  if (healer?.heals && isPeaceful && score.current < cap)
    changeScore({ ...context, say: (text) => context.say(`${healer.name}: ${text}`) }, LIFE, healer.heals);
  return label;
}
