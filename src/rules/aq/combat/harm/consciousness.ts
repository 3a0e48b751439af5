import { refuse } from "../../../refusal.ts";
import { describeSum } from "../../../sums.ts";
import { gmAddend } from "../../core/modifier.ts";
import { type Adventurer, type OwnCondition } from "../model/combatant.ts";
import { type CombatContext, type Scene } from "../model/scene.ts";
import { doing, rollingFor } from "../model/sentences.ts";
import { spendStress } from "../model/stress.ts";
import { collapse, SAFE_DP } from "./damage.ts";

/** A positive modifier helps, whichever way the roll goes. */
const keepsSenses = ({ dp, rollUnder }: Adventurer, face: number, modifier: number): boolean =>
  rollUnder ? face - modifier <= dp.current : face + modifier >= dp.current;

export const consciousnessChance = (who: Adventurer, modifier = 0): number =>
  [1, 2, 3, 4, 5, 6].filter((face) => keepsSenses(who, face, modifier)).length / 6;

const owing = ({ party }: Scene, who: number): Adventurer =>
  party.find(({ id, owed }) => id === who && owed) ?? refuse("missing", "No consciousness roll is owed.");

export function rollConsciousness(
  context: CombatContext,
  { who, modifier = 0 }: { who: number; modifier?: number },
): string {
  const roller = owing(context.state, who);
  const waking = roller.owed === "wake";
  const label = waking ? "Roll to wake" : "Roll to stay conscious";
  const needing = `needing ${roller.dp.current} or ${roller.rollUnder ? "less" : "more"}`;
  const face = rollingFor(context, roller).total(1, 6, `${label}, ${needing}`);
  const passed = keepsSenses(roller, face, modifier);
  const rolled = describeSum(face, [gmAddend(roller.rollUnder ? -modifier : modifier)]);
  const stays = `${doing(roller, "stay")} ${waking ? "out" : "conscious"}`;
  const result = passed !== waking ? ` ${stays}.` : passed ? ` ${doing(roller, "wake")}.` : "";
  context.say(`Rolled ${rolled}, ${needing}.${result}`, passed ? "success" : "failure");
  roller.owed = null;
  if (passed) roller.condition = "conscious";
  else collapse(context, roller, "unconscious");
  return label;
}

export function stressToStayConscious(context: CombatContext, { who }: { who: number }): string {
  const roller = owing(context.state, who);
  if (roller.owed !== "stay") refuse("missing", "No roll to stay conscious is owed.");
  spendStress(context, roller, "HEA");
  roller.owed = null;
  context.say(`${doing(roller, "stay")} conscious, with no roll.`);
  return "Stress HEA";
}

/** Raising DP brings back whoever died for lack of it, and wakes whoever it would have woken as healing. */
export function conditionAt(
  { condition, dp: { current } }: Adventurer,
  dp: number | undefined,
): OwnCondition {
  const isRaised = dp !== undefined && dp > current;
  return isRaised && (condition === "dead" ? current < 0 : dp >= SAFE_DP)
    ? "conscious"
    : (condition as OwnCondition);
}
