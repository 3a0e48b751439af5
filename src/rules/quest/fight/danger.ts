import { notationRange, termsOf } from "../../dice/notation.ts";
import { type Refusal, refusal } from "../../refusal.ts";
import { isTestFatal, scoreAt } from "../scores.ts";
import { endingOf, isDead, LIFE, type QuestState, scoreAtLimit } from "../state.ts";
import { type Bout, boutOf, resultOf, stanceOf } from "./bout.ts";
import { everyWay } from "./chance.ts";
import { type Blow } from "./kinds/kind.ts";
import { atOnce, outcomesIn } from "./outcomes.ts";
import { amountOf, hasDiceIn, kindOf, playTurn } from "./round.ts";
import { attackersOf, begun, isFighting, lifeOf, oursIn } from "./sides.ts";
import { usualFight } from "./ways.ts";

/** Enough for ten enemies at once. */
const MOST_STEPS = 50_000;

/** Why the next round should not be played without the player's say. */
export function whyNotUnwatched(bout: Bout): Refusal | undefined {
  const outcomes = atOnce(outcomesIn(bout)({ ...bout.start, ours: bout.ours.map(lifeOf) }), MOST_STEPS);
  if (!outcomes && kindOf(bout.way).outlook)
    return refusal(
      "lacking",
      "That needs this ratio’s whole column of the book’s table. Fill it in under Your table.",
    );
  return outcomes?.every(({ tally }) => resultOf(bout, tally) !== "lost")
    ? undefined
    : refusal("too-risky", "The next round could kill you, so it is yours to roll.");
}

/** No round from here on can change anything. */
export function isDeadlocked(bout: Bout): boolean {
  if (bout.fight.stopAfter) return false;
  const canHurt = (blow: Blow): boolean =>
    blow.to !== "armour" && (hasDiceIn(blow.harm) || amountOf(blow, bout.start) > 0);
  for (let round = 0; round <= bout.opening; round++) {
    const start = { ...bout.start, round };
    for (let number = 0; number < kindOf(bout.way).turns(bout); number++)
      // Armour wears away in the end.
      for (const [beats] of everyWay((chance) =>
        playTurn({ bout, start, now: { ...start, armour: 0 }, number }, chance),
      ))
        if (beats.some(({ blows, lookup }) => lookup || blows.some(canHurt))) return false;
  }
  return true;
}

/** The next wound could be the last. */
function isInDanger(state: QuestState): boolean {
  const { rules, scores } = state;
  const isOn = state.fight && isFighting(state) && oursIn(state, state.fight)[0]?.pools[0] === scores[LIFE];
  const fight = (isOn && state.fight) || begun(state, usualFight(rules, []));
  const bout = boutOf(state, fight);
  const { taken } = stanceOf(bout, bout.start);
  const most = hasDiceIn(taken) ? notationRange(termsOf(String(taken.base))).max : 0;
  const wound = amountOf({ to: "ours", place: 0, harm: taken }, bout.start, most);
  return (
    !endingOf(state) && scores[LIFE].current <= wound * (attackersOf(fight).length || 1) + (fight.drain ?? 0)
  );
}

/** Whether this score has killed the player, or is close to it. */
export function dangerOf(state: QuestState, index: number): "dead" | "danger" | false {
  const { rule, score } = scoreAt(state, index);
  if (rule.rises || rule.fatalAtZero) {
    const room = rule.rises ? score.initial - score.current : score.current;
    return room <= 0 ? "dead" : !endingOf(state) && room <= 2 && "danger";
  }
  if (index !== LIFE) return !endingOf(state) && isTestFatal(state, index) && "danger";
  return isDead(state) && !scoreAtLimit(state) ? "dead" : isInDanger(state) && "danger";
}
