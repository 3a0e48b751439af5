import { sayCorrected } from "../correction.ts";
import { chanceAtMost } from "../dice/odds.ts";
import { clamp } from "../limits.ts";
import { refuse, refuseIf } from "../refusal.ts";
import { signed } from "../words.ts";
import { noteEvent } from "./map.ts";
import type { ScoreRule } from "./rule-set.ts";
import { type QuestState, type QuestTurn, type Score, scoreRange, whyOver } from "./state.ts";

export function scoreAt(state: QuestState, index: number): { rule: ScoreRule; score: Score; cap: number } {
  const rule = state.rules.scores[index];
  const score = state.scores[index];
  if (!rule || !score) return refuse("missing", "This sheet has no such score.");
  return { rule, score, cap: rule.capped ? score.initial : scoreRange(rule, index).max };
}

export function adjustScore(turn: QuestTurn, { index, by }: { index: number; by: number }): string {
  refuseIf(whyOver(turn.state));
  const { rule, score, cap } = scoreAt(turn.state, index);
  const change = clamp(score.current + by, { min: 0, max: cap }) - score.current;
  const limit = by < 0 ? "it stops at 0" : `${cap} is ${rule.capped ? "your Initial" : "the most it holds"}`;
  if (change === 0) refuse("no-change", `${rule.name} stays ${score.current}: ${limit}.`);
  score.current += change;
  const label = `${rule.name} ${signed(change)}`;
  turn.say(`${label}, now ${score.current}${change === by ? "" : `: ${limit}`}.`);
  return label;
}

/** The book always wins: a deliberate change, allowed even to the dead. */
export function correctScore(turn: QuestTurn, { index, ...to }: { index: number } & Partial<Score>): string {
  const { rule, score } = scoreAt(turn.state, index);
  const before = { ...score };
  score.initial = to.initial ?? score.initial;
  score.current = Math.min(to.current ?? score.current, scoreAt(turn.state, index).cap);
  if (turn.state.fight) turn.state.fight.wounds = [];
  sayCorrected(turn, rule.name, [
    ["Initial", before.initial, score.initial],
    ["current", before.current, score.current],
  ]);
  return `Correct ${rule.name}`;
}

export function testChance(state: QuestState, index: number, modifier = 0): number {
  const { rule, score } = scoreAt(state, index);
  return chanceAtMost(rule.test?.dice ?? 0, score.current + modifier);
}

export function rollTest(turn: QuestTurn, index: number, modifier = 0): boolean {
  const { rule, score } = scoreAt(turn.state, index);
  if (!rule.test) return refuse("not-allowed", `${rule.name} is not tested in this book.`);
  const target = score.current + modifier;
  const total = turn.total(rule.test.dice, 6, `${rule.name} test`);
  const passed = total <= target;
  score.current = Math.max(0, score.current - rule.test.cost);
  const modified = modifier ? ` (${signed(modifier)})` : "";
  const cost = rule.test.cost ? ` ${rule.name} falls to ${score.current}.` : "";
  turn.say(
    `${rule.name} test: ${total} against ${target}${modified}.${cost}`,
    passed ? "success" : "failure",
  );
  return passed;
}

export function testScore(
  turn: QuestTurn,
  { index, modifier }: { index: number; modifier?: number },
): string {
  refuseIf(whyOver(turn.state));
  const label = `${scoreAt(turn.state, index).rule.name} test`;
  const passed = rollTest(turn, index, modifier);
  noteEvent(turn, "test", `${passed ? "Passed" : "Failed"} a ${label}`);
  return label;
}
