import { refuse } from "../../refusal.ts";
import { describeSum } from "../../sums.ts";
import { gmAddend } from "../core/modifier.ts";
import type { Adventurer } from "./combatant.ts";
import type { CombatTurn, Scene } from "./scene.ts";
import { spendStress } from "./stress.ts";
import { doing, rollingFor } from "./voice.ts";
import { collapse } from "./wounds.ts";

/** A positive modifier helps, whichever way the roll goes. */
const keepsSenses = ({ dp, rollUnder }: Adventurer, face: number, modifier: number): boolean =>
  rollUnder ? face - modifier <= dp.current : face + modifier >= dp.current;

export const consciousnessChance = (who: Adventurer, modifier = 0): number =>
  [1, 2, 3, 4, 5, 6].filter((face) => keepsSenses(who, face, modifier)).length / 6;

const owing = ({ party }: Scene, who: number): Adventurer =>
  party.find(({ id, owed }) => id === who && owed) ?? refuse("missing", "No consciousness roll is owed.");

export function rollConsciousness(
  turn: CombatTurn,
  { who, modifier = 0 }: { who: number; modifier?: number },
): string {
  const roller = owing(turn.state, who);
  const waking = roller.owed === "wake";
  const label = waking ? "Roll to wake" : "Roll to stay conscious";
  const face = rollingFor(turn, roller).total(1, 6, label);
  const passed = keepsSenses(roller, face, modifier);
  const rolled = describeSum(face, [gmAddend(roller.rollUnder ? -modifier : modifier)]);
  const stays = `${doing(roller, "stay")} ${waking ? "out" : "conscious"}`;
  const result = passed !== waking ? ` ${stays}.` : passed ? ` ${doing(roller, "wake")}.` : "";
  turn.say(
    `Rolled ${rolled}, needing ${roller.dp.current} or ${roller.rollUnder ? "less" : "more"}.${result}`,
    passed ? "success" : "failure",
  );
  roller.owed = null;
  if (passed) roller.condition = "conscious";
  else collapse(turn, roller, "unconscious");
  return label;
}

export function stressToStayConscious(turn: CombatTurn, { who }: { who: number }): string {
  const roller = owing(turn.state, who);
  if (roller.owed !== "stay") refuse("missing", "No roll to stay conscious is owed.");
  spendStress(turn, roller, "HEA");
  roller.owed = null;
  turn.say(`${doing(roller, "stay")} conscious, with no roll.`);
  return "Stress HEA";
}
