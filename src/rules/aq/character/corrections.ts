import { clamp } from "../../limits.ts";
import { refuse } from "../../refusal.ts";
import { figure } from "../../words.ts";
import { collapse, SAFE_DP } from "../combat/wounds.ts";
import type { Pool, Stat } from "../core/stats.ts";
import type { AqTurn, Character } from "./character.ts";

/* The GM's word on a figure. */

function confirmFigure(character: Character, name: Character["placeholders"][number]): void {
  character.placeholders = character.placeholders.filter((each) => each !== name);
}

export const OWN_CONDITIONS = ["conscious", "unconscious", "dead"] as const;

/** The only way, besides undo, back from the dead. */
export function correctHealth(
  turn: AqTurn,
  { dp, condition }: { dp: Pool; condition: (typeof OWN_CONDITIONS)[number] },
): string {
  const { character } = turn;
  const becomes = dp.current < 0 ? "dead" : condition;
  if (becomes !== "dead" && character.stats.HEA.current === 0)
    refuse("dead", "HEA 0 is death. Correct HEA first.");
  character.dp = { current: Math.min(dp.current, dp.max), max: dp.max };
  confirmFigure(character, "dp");
  turn.say(`Corrected to ${figure(character.dp.current)} of ${dp.max} DP, ${becomes}.`);
  if (becomes !== character.condition) {
    Object.assign(character, { condition: "conscious", owed: null });
    if (becomes !== "conscious") collapse(turn, character, becomes);
  }
  if (character.dp.current >= SAFE_DP) character.owed = null;
  return "Correct DP";
}

export function correctStat(
  turn: AqTurn,
  { stat, ...to }: { stat: Stat; permanent: number; current: number },
): string {
  const { character } = turn;
  const current = Math.min(to.current, to.permanent);
  const mending = clamp(character.stats[stat].mending, { min: 0, max: to.permanent - current });
  character.stats[stat] = { permanent: to.permanent, current, mending };
  turn.say(`${stat} is corrected to ${current}${current < to.permanent ? ` of ${to.permanent}` : ""}.`);
  if (stat === "HEA" && current === 0) collapse(turn, character, "dead");
  return `Correct ${stat}`;
}

export function correctSu({ character, say }: AqTurn, { su }: { su: Pool }): string {
  character.su = { current: Math.min(su.current, su.max), max: su.max };
  confirmFigure(character, "su");
  say(`Corrected to ${character.su.current} of ${su.max} SU.`);
  return "Correct SU";
}

export type CombatFigures = Pick<Character, "modifiers" | "defences" | "movement">;

export function correctCombat({ character, say }: AqTurn, { figures }: { figures: CombatFigures }): string {
  Object.assign(character, figures);
  confirmFigure(character, "combat");
  say("Modifiers, defences and movement are set.");
  return "Combat figures";
}
