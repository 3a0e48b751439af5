import { chanceAtMost, shortOfCertain } from "../../dice/odds.ts";
import { sum } from "../../dice/roll.ts";
import { totalOf } from "../../sums.ts";
import { scoreBonuses } from "../bonuses.ts";
import { type Score, type Wound } from "../state.ts";
import { type Bout, isTheirsUp, resultOf, type Tally } from "./bout.ts";
import {
  MOST_IN_TALLY,
  outcomesIn,
  type RoundOutcome,
  share,
  tallyKey,
  Unknowable,
  type Work,
} from "./outcomes.ts";
import { woundsLeft } from "./round.ts";
import { floorOf } from "./sides.ts";
import { offerIn, sideOf, WOUND_SIDES, type WoundSide, withWoundAt } from "./wound-test.ts";
/* Exact odds, taking the target and then the rest as listed, with no escape and nothing used from the pack. */

export interface FightOdds {
  /** Exactly 0 or 1 only when the result is certain. */
  win: number;
  lose: number;
  expectedLoss: number;
  /** Neither side can ever end it. */
  stalemate: boolean;
}

/** The odds when Luck is tested just where that most helps to win this fight. */
export interface LuckOdds {
  win: number;
  /** For each fresh wound that can be tested, the chance to win with that test and without it. */
  advice: Partial<Record<WoundSide, { tested: number; left: number }>>;
}

/** The most ways that a fight may stand, for its odds and for those with Luck. */
export const MOST_STANDINGS = { plain: 150_000, luck: 60_000 };

/** How a fight turns out from some point on. `left` is the life expected at its end. */
type Outlook = Record<"win" | "lose" | "stop" | "stall" | "left", number>;

/** What has been worked out. It holds for any bout with the same `termsKey`, so a later round costs next to nothing. */
export type Memory = Map<string, Outlook>;

/** All that the odds depend on, but for what a tally holds. */
export function termsKey({ state, fight, ours, scores, opening, table }: Bout): string {
  const pools = ours.flatMap((ally) => ally.pools);
  const isInTally = (holder: unknown, index: number): boolean =>
    pools.includes(holder as Score) || (index >= 0 && [scores.armour, scores.luck].includes(index));
  const steady = <T extends { current: number }>(list: T[] = [], areScores = false): unknown[] =>
    list.map((each, index) =>
      isInTally(each, areScores ? index : -1) && !(areScores && index === scores.skill)
        ? { ...each, current: 0 }
        : each,
    );
  const enemies = fight.enemies.map((enemy) => [enemy.dexterity, enemy.edge, floorOf(enemy)]);
  const terms = {
    ...fight,
    enemies,
    allies: steady(fight.allies),
    wounds: [],
    rounds: opening > 0 && fight.rounds,
  };
  return JSON.stringify([
    state.rules,
    steady(state.scores, true),
    steady(state.roster),
    state.pack,
    state.boosts,
    terms,
    ours.map(({ floor }) => floor),
    table,
  ]);
}

const NOTHING: Outlook = { win: 0, lose: 0, stop: 0, stall: 0, left: 0 };

function blend(parts: [chance: number, outlook: Outlook][]): Outlook {
  const total = sum(parts.map(([chance]) => chance));
  const blended = { ...NOTHING };
  for (const [chance, { win, lose, stop, stall, left }] of parts) {
    const part = chance / total;
    blended.win += share(part, win);
    blended.lose += share(part, lose);
    blended.stop += share(part, stop);
    blended.stall += share(part, stall);
    blended.left += part * left;
  }
  return blended;
}

/** Works back from the ends of a fight. It keeps its own stack, as a long fight would overflow the engine's. */
class Solver {
  private readonly bout: Bout;
  private readonly most: number;
  private readonly luckBonus: number;
  private readonly outcomesOf: ReturnType<typeof outcomesIn>;
  private readonly known: Memory;
  private readonly wanted: { tally: Tally; key: string; outcomes?: RoundOutcome[] }[] = [];

  constructor(bout: Bout, usesLuck: boolean, memory: Memory) {
    const { ours, armour, luck } = bout.start;
    if (Math.max(...ours, armour, luck) > MOST_IN_TALLY) throw new Unknowable("size");
    this.known = memory;
    this.bout = bout;
    this.most = MOST_STANDINGS[usesLuck ? "luck" : "plain"];
    this.luckBonus = usesLuck ? totalOf(scoreBonuses(bout.state, bout.scores.luck)) : 0;
    this.outcomesOf = outcomesIn(bout, usesLuck);
  }

  /** Where it is not known yet, it is put down as wanted, and the answer means nothing. */
  private from(tally: Tally): Outlook {
    const { bout } = this;
    const left = Math.max(0, tally.ours[0] as number);
    const result = resultOf(bout, tally);
    if (result) return { ...NOTHING, [result === "won" ? "win" : "lose"]: 1, left };
    if (bout.fight.rounds + tally.round >= (bout.fight.stopAfter ?? Infinity))
      return { ...NOTHING, stop: 1, left };
    const settled = this.isSettled(tally) ? tally : this.settled(tally);
    const key = tallyKey(settled);
    const outlook = this.known.get(key);
    if (!outlook) this.wanted.push({ tally: settled, key });
    return outlook ?? NOTHING;
  }

  private isSettled(tally: Tally): boolean {
    return tally.round <= this.bout.opening && tally.ours.length + tally.theirs.length === 2;
  }

  /** Without what can make no more difference: the rounds after the opening, and how far the beaten have fallen. */
  private settled(tally: Tally): Tally {
    const { bout } = this;
    return {
      ...tally,
      round: Math.min(tally.round, bout.opening),
      ours: tally.ours.map((life) => Math.max(0, life)),
      theirs: tally.theirs.map((life, place) => (isTheirsUp(bout, tally, place) ? life : 0)),
    };
  }

  /** With the best of the tests that are left, or with none. */
  best(tally: Tally, wounds: Wound[]): Outlook {
    let best = this.from(tally);
    for (const side of wounds.length > 0 ? WOUND_SIDES : []) {
      const tested = this.tested(tally, wounds, side);
      if (tested && tested.win > best.win) best = tested;
    }
    return best;
  }

  tested(tally: Tally, wounds: Wound[], side: WoundSide): Outlook | undefined {
    const { state, way, scores } = this.bout;
    const offer = offerIn(way, woundsLeft(this.bout, tally, wounds), side);
    const test = state.rules.scores[scores.luck]?.test;
    if (!offer || !test || tally.luck === 0) return undefined;
    const chance = chanceAtMost(test.dice, tally.luck + this.luckBonus);
    const others = wounds.filter((each) => each !== offer.wound);
    const spent = { ...tally, luck: Math.max(0, tally.luck - test.cost) };
    const after = (amount: number, part: number): [number, Outlook][] =>
      part > 0 ? [[part, this.best(withWoundAt(spent, offer.wound, amount), others)]] : [];
    return blend([...after(offer.lucky, chance), ...after(offer.unlucky, 1 - chance)]);
  }

  /** Asks `question` again once all that it wants is known. */
  *answer<T>(question: () => T): Work<T> {
    const { wanted, known } = this;
    question();
    for (let top = wanted.at(-1); top; top = wanted.at(-1)) {
      const depth = wanted.length;
      if (!known.has(top.key)) {
        top.outcomes ??= yield* this.outcomesOf(top.tally);
        const outlook = this.over(top.tally, top.key, top.outcomes);
        if (wanted.length > depth) continue;
        known.set(top.key, outlook);
        if (known.size > this.most) throw new Unknowable("size");
      }
      wanted.pop();
    }
    return question();
  }

  /** Rounds in which nothing happens are left out, since all that comes after them is the same. */
  private over(start: Tally, key: string, outcomes: RoundOutcome[]): Outlook {
    const isSteady = start.round === this.bout.opening;
    const parts = outcomes.flatMap(({ tally, wounds, chance }): [number, Outlook][] =>
      isSteady && tallyKey(tally) === key
        ? []
        : [[chance, this.best(isSteady ? tally : { ...tally, round: start.round + 1 }, wounds)]],
    );
    return parts.length > 0 ? blend(parts) : { ...NOTHING, stall: 1, left: start.ours[0] as number };
  }
}

const winIn = ({ win, lose, stop, stall }: Outlook): number =>
  lose + stop + stall === 0 ? 1 : shortOfCertain(win);

export function* fightOdds(bout: Bout, memory: Memory = new Map()): Work<FightOdds> {
  const solver = new Solver(bout, false, memory);
  const outlook = yield* solver.answer(() => solver.best(bout.start, []));
  const { win, lose, stop, left } = outlook;
  return {
    win: winIn(outlook),
    lose,
    expectedLoss: Math.max(0, (bout.start.ours[0] as number) - left),
    stalemate: win + lose + stop === 0,
  };
}

/** A test that is free, or that can itself end the game, is not for this reckoning. */
export function canSpendLuck({ state, way, scores }: Bout): boolean {
  const rule = state.rules.scores[scores.luck];
  return Boolean(
    way.woundTest &&
      rule?.test?.cost &&
      !rule.neverFalls &&
      !rule.test.fatalUnder &&
      !rule.test.initial &&
      scores.luck !== scores.life &&
      scores.luck !== scores.skill,
  );
}

export function* luckOdds(bout: Bout, memory: Memory = new Map()): Work<LuckOdds> {
  const solver = new Solver(bout, true, memory);
  const {
    start,
    fight: { wounds },
  } = bout;
  return yield* solver.answer(() => {
    const advice = WOUND_SIDES.flatMap((side) => {
      const tested = solver.tested(start, wounds, side);
      const left = solver.best(
        start,
        wounds.filter((wound) => sideOf(wound) !== side),
      );
      return tested ? [[side, { tested: winIn(tested), left: winIn(left) }]] : [];
    });
    return { win: winIn(solver.best(start, wounds)), advice: Object.fromEntries(advice) };
  });
}
