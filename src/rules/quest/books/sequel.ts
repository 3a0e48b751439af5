import { copyOf } from "../../edits.ts";
import { clamp } from "../../limits.ts";
import { type Position } from "../../move.ts";
import { type Narrator, rollAside } from "../../narrator.ts";
import { type Item } from "../../pack/item.ts";
import { sameName } from "../../words.ts";
import { newQuest, rollInitial, startingRange } from "../attempts.ts";
import { holds } from "../bonuses.ts";
import { isLearnt, type Picked, takePicked } from "../choices.ts";
import { followWounds } from "../extras/healing.ts";
import { offersOf, optionsOf, purseIndex } from "../hero.ts";
import { QUEST_LIMITS } from "../limits.ts";
import { outfitted, picksOf, startingCurrent, takePicks } from "../outfit.ts";
import { LIFE, type RuleSet, type ScoreRule, scoreIndex } from "../rule-set.ts";
import { scoreAt } from "../scores.ts";
import { type Progress, type QuestPage, type QuestState } from "../state.ts";
import { refreshed, takeUpAWeapon } from "./amend.ts";

/* A hero who goes on to the next book of a series. */

/** How many picks each of the book's choices gives a hero who brings this pack. */
export const picksOnArrival = (rules: RuleSet, { pack, scores, picks: unspent }: Progress): number[] =>
  (rules.choices ?? []).map((choice) => {
    const all = picksOf(
      rules,
      choice,
      scores.map(({ initial }) => initial),
    );
    if (choice.upTo !== undefined)
      return Math.max(0, choice.upTo - choice.from.filter(({ id }) => holds(pack, id)).length);
    if (choice.veteran === undefined) return rules.arrival?.emptyHanded ? 0 : all;
    const unlearnt = optionsOf(rules, choice).filter((option) => !isLearnt(choice, option, pack)).length;
    const isVeteran = choice.from.some(({ id }) => holds(pack, id));
    return Math.min(unlearnt, isVeteran ? choice.veteran + (unspent?.[choice.id] ?? 0) : all);
  });

/** The hero as they step into the next book, before it gives them anything. A score that only it has is rolled. */
export function carriedOver(state: QuestState, rules: RuleSet): Progress {
  const { leaves = [], only } = rules.arrival ?? {};
  const comes = ({ count, thing = "", group = "" }: Item): boolean =>
    count > 0 &&
    !leaves.includes(thing) &&
    (!only || !sameName(group, only.group) || only.things.includes(thing));
  const scores = rules.scores.map((rule, index) => {
    const initial = rollAside((narrator) => rollInitial(narrator, rules, rule, index)).value;
    return (
      state.scores[scoreIndex(state.rules, rule.id)] ?? {
        initial,
        current: startingCurrent(rule, index, initial),
      }
    );
  }) as Progress["scores"];
  const { meals, secrets, roster, picks, deposits, wounds } = state;
  const [pack = [], stored] = [state.pack, state.stored].map(
    (items) => items && refreshed(items, state.rules, rules).filter(comes),
  );
  return outfitted(
    rules,
    {
      scores,
      meals,
      secrets,
      roster: rules.roster && roster,
      pack,
      stored,
      deposits,
      wounds,
      picks,
      boosts: [],
      section: null,
    },
    ({ state: hero }) => {
      const { score, cap } = scoreAt(hero, LIFE);
      Object.assign(score, { current: Math.min(score.current, cap), over: undefined, spared: undefined });
      takeUpAWeapon(state.pack, hero.pack);
    },
  );
}

/** What a score that starts again comes to, for a hero who has finished so many books. */
export function restartOf(
  narrator: Narrator,
  rules: RuleSet,
  hero: Progress,
  restart: Restart,
  finished: number,
): number {
  const index = scoreIndex(rules, restart.score);
  const rule = rules.scores[index] as ScoreRule;
  const rolled = rollInitial(narrator, rules, { ...rule, start: restart.becomes }, index);
  const left = restart.plusLeft ? (hero.scores[index]?.current ?? 0) : 0;
  return clamp(rolled + left + finished * (restart.perBook ?? 0), startingRange(rule, index));
}

export type Restart = NonNullable<NonNullable<RuleSet["arrival"]>["scores"]>[number];

export interface Welcome {
  /** For each score that starts again. */
  restarts?: readonly number[];
  refill: boolean;
  /** Added to the purse, as far as it holds. */
  money: number;
  picks: readonly Picked[];
}

export const arrivingProgress = (
  rules: RuleSet,
  hero: Progress,
  { refill, money, picks, restarts = [] }: Welcome,
): Progress =>
  outfitted(rules, hero, (context) => {
    const { state } = context;
    for (const [place, { score }] of (rules.arrival?.scores ?? []).entries()) {
      const [value, index] = [restarts[place], scoreIndex(rules, score)];
      const rule = rules.scores[index];
      if (value !== undefined && rule)
        state.scores[index] = { initial: value, current: startingCurrent(rule, index, value) };
    }
    if (!rules.arrival?.emptyHanded)
      takePicked(
        context,
        offersOf(rules, rules.kit).filter(({ lasts, thing }) => !lasts || !holds(state.pack, thing)),
      );
    delete state.picks;
    takePicks(context, picksOnArrival(rules, hero), picks);
    const index = purseIndex(rules);
    const purse = state.scores[index];
    const most = rules.scores[index]?.most ?? QUEST_LIMITS.counter.max;
    if (purse) purse.current = Math.max(purse.current, Math.min(most, purse.current + money));
    if (refill) state.scores[LIFE].current = scoreAt(state, LIFE).cap;
    followWounds(state, 0);
  });

export function newSequel(
  rules: RuleSet,
  arrived: Progress,
  { rolls, journey }: Pick<QuestState, "rolls" | "journey">,
  base: RuleSet,
): Position<QuestState, QuestPage> {
  const { state, pages } = newQuest(rules, arrived, base);
  return { state: copyOf({ ...state, arrived, rolls, journey }), pages };
}
