import { clamp } from "../limits.ts";
import { refuse, refuseIf } from "../refusal.ts";
import { figure, signed } from "../words.ts";
import { type AqTurn, type Character, type Condition, type Pool, whyDead } from "./character.ts";
import { dropEverything } from "./hands.ts";
import { opponentsOf } from "./opponents.ts";
import { spendStress } from "./stress.ts";
import { describeSum, gmAddend } from "./sums.ts";
import { AQ_LIMITS, type Stat } from "./terms.ts";

/** From here up, nobody rolls to stay conscious. */
export const SAFE_DP = 6;

export function collapse(turn: AqTurn, into: "unconscious" | "dead"): void {
  const { state } = turn;
  if (state.condition === "dead") return;
  state.owed = null;
  if (state.condition === into) return;
  state.condition = into;
  turn.say(into === "dead" ? "You are dead." : "You fall unconscious.", "hurt");
  dropEverything(turn);
  for (const { opponent } of opponentsOf(state)) {
    opponent.held?.holders.pop();
    if (opponent.held?.holders.length === 0) opponent.held = null;
  }
  if (into === "dead")
    state.prompts = state.prompts.filter((each) => each.kind === "hit" || each.victim !== "self");
}

export function wound(turn: AqTurn, amount: number): void {
  const { state } = turn;
  if (state.condition === "dead") return;
  state.dp.current = clamp(state.dp.current - amount, AQ_LIMITS.dp);
  turn.say(
    `You take ${figure(amount)} damage: ${figure(state.dp.current)} DP left.`,
    amount ? "hurt" : undefined,
  );
  if (state.dp.current < 0) collapse(turn, "dead");
  else if (amount > 0 && state.dp.current < SAFE_DP && state.condition === "conscious") state.owed = "stay";
}

function heal({ state, say }: AqTurn, amount: number): number {
  const { dp } = state;
  const gain = Math.min(amount, dp.max - dp.current);
  const wakes = state.condition === "unconscious" && dp.current + gain >= SAFE_DP;
  if (gain === 0 && !wakes) refuse("no-change", `DP stays ${dp.current}: that is your maximum.`);
  dp.current += gain;
  say(`You heal ${gain}, to ${dp.current} DP${gain < amount ? ": that is your maximum" : ""}.`);
  if (wakes) {
    state.condition = "conscious";
    say("You wake.");
  }
  if (dp.current >= SAFE_DP) state.owed = null;
  else if (state.condition === "unconscious") state.owed = "wake";
  return gain;
}

/** Straight to DP, past any protection. */
export function adjustDp(turn: AqTurn, { by }: { by: number }): string {
  refuseIf(whyDead(turn.state));
  if (by > 0) return `DP ${signed(heal(turn, by))}`;
  wound(turn, -by);
  return `DP ${signed(by)}`;
}

export function changeSu({ su }: Character, by: number): number {
  const change = clamp(su.current + by, { min: 0, max: su.max }) - su.current;
  su.current += change;
  return change;
}

export function adjustSu({ state, say }: AqTurn, { by }: { by: number }): string {
  const change = changeSu(state, by);
  const limit = by < 0 ? "it stops at 0" : "that is your maximum";
  if (change === 0) refuse("no-change", `SU stays ${state.su.current}: ${limit}.`);
  say(`SU ${signed(change)}, now ${state.su.current}${change === by ? "" : `: ${limit}`}.`);
  return `SU ${signed(change)}`;
}

export function drain(
  turn: AqTurn,
  stat: Stat,
  points: number,
  how: { kills?: true; mendsAnyDay?: true },
): void {
  const score = turn.state.stats[stat];
  const lost = Math.min(points, score.current);
  score.current -= lost;
  if (how.mendsAnyDay) score.mending += lost;
  turn.say(`Your ${stat} is drained to ${score.current}.`, "hurt");
  if (score.current === 0 && (how.kills || stat === "HEA")) collapse(turn, "dead");
}

/** A positive modifier helps, whichever way the roll goes. */
const keepsSenses = ({ dp, rollUnder }: Character, face: number, modifier: number): boolean =>
  rollUnder ? face - modifier <= dp.current : face + modifier >= dp.current;

export const consciousnessChance = (character: Character, modifier = 0): number =>
  [1, 2, 3, 4, 5, 6].filter((face) => keepsSenses(character, face, modifier)).length / 6;

export function rollConsciousness(turn: AqTurn, { modifier = 0 }: { modifier?: number }): string {
  const { state } = turn;
  const waking = state.owed === "wake";
  if (!state.owed) refuse("missing", "No consciousness roll is owed.");
  const label = waking ? "Roll to wake" : "Roll to stay conscious";
  const face = turn.total(1, 6, label);
  const passed = keepsSenses(state, face, modifier);
  const rolled = describeSum(face, [gmAddend(state.rollUnder ? -modifier : modifier)]);
  const result = waking
    ? passed
      ? " You wake."
      : " You stay out."
    : passed
      ? " You stay on your feet."
      : "";
  turn.say(
    `Rolled ${rolled}, needing ${state.dp.current} or ${state.rollUnder ? "less" : "more"}.${result}`,
    passed ? "success" : "failure",
  );
  state.owed = null;
  if (passed) state.condition = "conscious";
  else collapse(turn, "unconscious");
  return label;
}

export function stressToStayConscious(turn: AqTurn): string {
  if (turn.state.owed !== "stay") refuse("missing", "No roll to stay conscious is owed.");
  spendStress(turn, "HEA");
  turn.state.owed = null;
  turn.say("You stay on your feet, with no roll.");
  return "Stress HEA";
}

/** The GM's word: the only way, besides undo, back from the dead. */
export function correctHealth(turn: AqTurn, { dp, condition }: { dp: Pool; condition: Condition }): string {
  const { state } = turn;
  const becomes = dp.current < 0 ? "dead" : condition;
  if (becomes !== "dead" && state.stats.HEA.current === 0)
    refuse("dead", "HEA 0 is death. Correct HEA first.");
  state.dp = { current: Math.min(dp.current, dp.max), max: dp.max };
  state.placeholders = state.placeholders.filter((each) => each !== "dp");
  turn.say(`Corrected to ${figure(state.dp.current)} of ${dp.max} DP, ${becomes}.`);
  if (becomes !== state.condition) {
    Object.assign(state, { condition: "conscious", owed: null });
    if (becomes !== "conscious") collapse(turn, becomes);
  }
  if (state.dp.current >= SAFE_DP) state.owed = null;
  return "Correct DP";
}
