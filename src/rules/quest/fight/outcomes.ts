import { type Spread, spreadOf } from "../../dice/spread.ts";
import { type Damage } from "../../pack/item.ts";
import { type Wound } from "../state.ts";
import { type Bout, resultOf, type Tally } from "./bout.ts";
import { everyWay } from "./chance.ts";
import { type Blow, type Turn } from "./kinds/kind.ts";
import { afterBlow, amountOf, hasDiceIn, kindOf, playTurn, turnKey, woundOf } from "./round.ts";
/* Every way that one round can go. */

export interface RoundOutcome {
  tally: Tally;
  /** Those that a test of luck could change. */
  wounds: Wound[];
  chance: number;
}

/** Why there are no odds: a table lacks a cell, or there is too much to count. */
export class Unknowable {
  readonly why: "table" | "size";

  constructor(why: "table" | "size") {
    this.why = why;
  }
}

/** Work that yields often, so that its caller can spread it out or give up. */
export type Work<T> = Generator<undefined, T>;

/** A character for each figure, which is several times quicker than writing them out. */
export const tallyKey = ({ round, ours, theirs, poisoned, armour, luck }: Tally): string =>
  String.fromCharCode(round, armour, luck, ...ours, ...theirs, ...poisoned);

/** A key tells figures apart only below this. */
export const MOST_IN_TALLY = 30_000;

/** A product that cannot underflow to 0, so that the barely possible stays apart from the impossible. */
export const share = (chance: number, of: number): number => (of === 0 ? 0 : Math.max(chance * of, 1e-200));

type Blows = { blows: Blow[]; chance: number }[];

function* blowsOf(turn: Turn): Work<Blows> {
  const found = new Map<string, Blows[number]>();
  for (const [beats, chance] of everyWay((dice) => playTurn(turn, dice))) {
    if (beats.some(({ lookup }) => lookup)) throw new Unknowable("table");
    const blows = beats.flatMap((beat) => beat.blows);
    const key = blows
      .map(({ to, place, harm }) => `${to}${place} ${harm.base} ${harm.addends.length}`)
      .join();
    found.set(key, { blows, chance: chance + (found.get(key)?.chance ?? 0) });
    yield;
  }
  return [...found.values()];
}

function merged(outcomes: RoundOutcome[]): RoundOutcome[] {
  const found = new Map<string, RoundOutcome>();
  for (const outcome of outcomes) {
    const key = `${tallyKey(outcome.tally)} ${outcome.wounds.map(({ enemy, amount }) => `${enemy}:${amount}`)}`;
    found.set(key, { ...outcome, chance: outcome.chance + (found.get(key)?.chance ?? 0) });
  }
  return [...found.values()];
}

/** Gives a function from how things stand to all that can come of the next round. It remembers the turns that it has met. */
export function outcomesIn(bout: Bout, keepsWounds = false): (start: Tally) => Work<RoundOutcome[]> {
  const turns = new Map<string, Blows>();
  const spreads = new Map<Damage, Spread | undefined>();

  function land(outcomes: RoundOutcome[], blow: Blow): RoundOutcome[] {
    const { base } = blow.harm;
    if (!spreads.has(base))
      spreads.set(base, hasDiceIn(blow.harm) ? spreadOf(String(base)) : new Map([[0, 1]]));
    const spread = spreads.get(base);
    if (!spread || spread.size * outcomes.length > 20_000) throw new Unknowable("size");
    const after: RoundOutcome[] = [];
    for (const { tally, wounds, chance } of outcomes)
      for (const [rolled, each] of spread) {
        const amount = amountOf(blow, tally, rolled);
        after.push({
          tally: afterBlow(tally, blow, amount),
          wounds: keepsWounds ? [...wounds, ...woundOf(bout, blow, amount)] : wounds,
          chance: chance * each,
        });
      }
    return outcomes.length > 1 ? merged(after) : after;
  }

  return function* (start) {
    let outcomes: RoundOutcome[] = [{ tally: start, wounds: [], chance: 1 }];
    for (let number = 0; number < kindOf(bout.way).turns(bout); number++) {
      const next: RoundOutcome[] = [];
      for (const outcome of outcomes) {
        if (number > 0 && resultOf(bout, outcome.tally)) {
          next.push(outcome);
          continue;
        }
        const turn: Turn = { bout, start, now: outcome.tally, number };
        const key = turnKey(turn);
        const ways = turns.get(key) ?? (yield* blowsOf(turn));
        turns.set(key, ways);
        for (const { blows, chance } of ways)
          next.push(...blows.reduce(land, [{ ...outcome, chance: outcome.chance * chance }]));
        yield;
      }
      outcomes = number > 0 ? merged(next) : next;
    }
    return outcomes;
  };
}

/** Does the work at once. Nothing if it cannot be done, or takes more steps than `most`. */
export function atOnce<T>(work: Work<T>, most = Infinity): T | undefined {
  try {
    for (let steps = 0; steps < most; steps++) {
      const { done, value } = work.next();
      if (done) return value;
    }
  } catch (thrown) {
    if (!(thrown instanceof Unknowable)) throw thrown;
  }
  return undefined;
}
