import type { Amount } from "../amount.ts";
import { rollAmount, sayUnchanged } from "../amount.ts";
import { chanceAtMost } from "../dice/odds.ts";
import { clamp } from "../limits.ts";
import { refuse, refuseIf } from "../refusal.ts";
import { describeAddends, totalOf } from "../sums.ts";
import { signed } from "../words.ts";
import { lifeBonus, scoreBonuses } from "./bonuses.ts";
import { noteEvent } from "./map.ts";
import type { ScoreRule } from "./rule-set.ts";
import { LIFE, type QuestState, type QuestTurn, type Score, scoreRange, whyOver } from "./state.ts";

export function scoreAt(state: QuestState, index: number): { rule: ScoreRule; score: Score; cap: number } {
  const rule = state.rules.scores[index];
  const score = state.scores[index];
  if (!rule || !score) return refuse("missing", "This sheet has no such score.");
  const range = scoreRange(rule, index);
  const worn = index === LIFE ? lifeBonus(state) : 0;
  const cap = worn ? clamp(score.initial + worn, { ...range, min: 1 }) : score.initial;
  return { rule, score, cap: rule.capped ? cap : range.max };
}

/** A score as it is rolled with. */
export const scoreValue = (state: QuestState, index: number): number =>
  Math.max(0, scoreAt(state, index).score.current + totalOf(scoreBonuses(state, index)));

/** Gives the change that there was room for. `asked` is what the player asked for, if they did. */
export function changeScore(turn: QuestTurn, index: number, by: number, asked?: Amount): number {
  const { rule, score, cap } = scoreAt(turn.state, index);
  const change = clamp(score.current + by, { min: 0, max: cap }) - score.current;
  const ceiling = rule.capped
    ? `your Initial${cap === score.initial ? "" : ", with what you wear"}`
    : "the most it holds";
  const limit = by < 0 ? "it stops at 0" : `${cap} is ${ceiling}`;
  score.current += change;
  if (change === 0)
    sayUnchanged(
      turn,
      asked,
      `${rule.name} stays ${score.current}${by || score.current === cap ? `: ${limit}` : ""}.`,
    );
  else turn.say(`${rule.name} ${signed(change)}, now ${score.current}${change === by ? "" : `: ${limit}`}.`);
  return change;
}

export function adjustScore(turn: QuestTurn, { index, by }: { index: number; by: Amount }): string {
  refuseIf(whyOver(turn.state));
  const { name } = scoreAt(turn.state, index).rule;
  return `${name} ${signed(changeScore(turn, index, rollAmount(turn, by, name), by))}`;
}

export function testChance(state: QuestState, index: number, modifier = 0): number {
  return chanceAtMost(scoreAt(state, index).rule.test?.dice ?? 0, scoreValue(state, index) + modifier);
}

export function rollTest(turn: QuestTurn, index: number, modifier = 0): boolean {
  const { rule, score } = scoreAt(turn.state, index);
  if (!rule.test) return refuse("not-allowed", `${rule.name} is not tested in this book.`);
  const target = scoreValue(turn.state, index) + modifier;
  const bonuses = scoreBonuses(turn.state, index);
  const working =
    bonuses.length > 0
      ? ` (${score.current} ${describeAddends([...bonuses, { name: "modifier", amount: modifier }])})`
      : "";
  const total = turn.total(rule.test.dice, 6, `${rule.name} test`);
  const passed = total <= target;
  score.current = Math.max(0, score.current - rule.test.cost);
  const modified = working || (modifier ? ` (${signed(modifier)})` : "");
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

/** What a bar of life is drawn against. */
export const fullLife = (state: QuestState): number =>
  state.rules.scores[LIFE].capped ? scoreAt(state, LIFE).cap : state.scores[LIFE].initial;
