import { rollTotal } from "../../dice/roll.ts";
import { type Narrator } from "../../narrator.ts";
import { refuse } from "../../refusal.ts";
import { describeAddends } from "../../sums.ts";
import { signed } from "../../words.ts";
import { fighterOf } from "../bonuses.ts";
import { type Fight, type FightSetup, type QuestContext, type QuestState } from "../state.ts";
import { attackersOf, enemyName, stanceOf, type Term } from "./round.ts";

/* Fights whose losses are in a table that we may not ship. Satchel gives the ratio and the pick, and is told the rest. */

const PICK_SIDES = 10;

/** The same narrator, reading each d10 as 0 to 9. */
export const picking = (narrator: Narrator): Narrator => ({
  ...narrator,
  total: (count, sides, purpose) =>
    sides === PICK_SIDES
      ? rollTotal(narrator.roll({ count, sides, purpose, eachFace: true, kind: "pick" }))
      : narrator.total(count, sides, purpose),
});

export function combatRatio(state: QuestState, fight: FightSetup): Term {
  const { base, addends, total } = stanceOf(state.rules, fighterOf(state), fight).power;
  const [enemy] = attackersOf(fight);
  const theirs = { name: enemy ? enemyName(fight, enemy) : "", amount: -(enemy?.dexterity ?? 0) };
  return { base, addends: [...addends, theirs], total: total + theirs.amount };
}

export const describeRatio = ({ base, addends, total }: Term): string =>
  `Combat Ratio ${signed(total)} (${`${base} ${describeAddends(addends)}`.trim()})`;

export function makePick(context: QuestContext, fight: Fight, evading?: true): string {
  if (fight.lookup) refuse("unanswered", "Enter the losses from the book’s table first.");
  const ratio = combatRatio(context.state, fight);
  const pick = picking(context).total(1, PICK_SIDES, "Your pick");
  fight.lookup = { ratio: ratio.total, pick, evading };
  context.say(`${evading ? "Evading. " : ""}${describeRatio(ratio)}, and a pick of ${pick}.`, undefined, {
    headline: `Ratio ${signed(ratio.total)}, pick ${pick}`,
  });
  return `Pick ${pick}`;
}
