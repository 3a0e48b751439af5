import { totalChances } from "../../dice/odds.ts";
import { type Marks, type Roll, rollTotal } from "../../dice/roll.ts";
import { marking, type Narrator } from "../../narrator.ts";
/* Dice as a round sees them. The same round is played once with real ones, and once for each way that they can fall. */

export interface Throw extends Marks {
  count: number;
  purpose: string;
  /** A pick from 0 to 9, in place of six-sided dice. */
  pick?: true;
  /** Its total is not enough, as when a double counts. */
  eachFace?: boolean;
}

export interface Thrown {
  /** All that the round needs to know of them. Dice are read once, and the fewer the answers the quicker the odds. */
  read<T>(judge: (total: number, isDouble: boolean) => T): T;
  /** Only real dice have one. */
  roll?: Roll;
}

export type Chance = (request: Throw) => Thrown;

const PICK_SIDES = 10;

/** The same narrator, reading each d10 as 0 to 9. */
export const picking = (narrator: Narrator): Narrator => ({
  ...narrator,
  total: (count, sides, purpose) =>
    sides === PICK_SIDES
      ? rollTotal(narrator.roll({ count, sides, purpose, eachFace: true, kind: "pick" }))
      : narrator.total(count, sides, purpose),
});

export const thrownAs = (roll: Roll): Thrown => ({
  roll,
  read: (judge) => judge(rollTotal(roll), roll.faces[0] === roll.faces[1]),
});

export const realChance =
  (narrator: Narrator): Chance =>
  ({ count, purpose, pick, eachFace = false, ...marks }) =>
    thrownAs(
      marking(narrator, marks).roll({
        count,
        purpose,
        eachFace,
        ...(pick ? { sides: PICK_SIDES, kind: "pick", eachFace: true } : { sides: 6 }),
      }),
    );

type Fall = [total: number, isDouble: boolean, chance: number];

function fallsOf({ count, pick, eachFace }: Throw): Fall[] {
  if (pick) return Array.from({ length: PICK_SIDES }, (_, total) => [total, false, 1 / PICK_SIDES]);
  const double = (total: number): number => (eachFace && count === 2 && total % 2 === 0 ? 1 / 36 : 0);
  return [...totalChances(count).entries()]
    .flatMap(([total, chance]): Fall[] =>
      chance > 0
        ? [
            [total, true, double(total)],
            [total, false, chance - double(total)],
          ]
        : [],
    )
    .filter(([, , chance]) => chance > 1e-15);
}

interface Fork {
  answers: { value: unknown; chance: number }[];
  taken: number;
}

function forkOf(request: Throw, judge: (total: number, isDouble: boolean) => unknown): Fork {
  const answers = new Map<string, Fork["answers"][number]>();
  for (const [total, isDouble, chance] of fallsOf(request)) {
    const value = judge(total, isDouble);
    const key = JSON.stringify([value]);
    answers.set(key, { value, chance: chance + (answers.get(key)?.chance ?? 0) });
  }
  return { answers: [...answers.values()], taken: 0 };
}

/** Plays once for each set of answers that the dice can give. */
export function* everyWay<T>(play: (chance: Chance) => T): Generator<[result: T, chance: number]> {
  const forks: Fork[] = [];
  do {
    let [depth, chance] = [0, 1];
    const result = play((request) => ({
      read<A>(judge: (total: number, isDouble: boolean) => A): A {
        forks[depth] ??= forkOf(request, judge);
        const { answers, taken } = forks[depth++] as Fork;
        const answer = answers[taken] as Fork["answers"][number];
        chance *= answer.chance;
        return answer.value as A;
      },
    }));
    yield [result, chance];
    while (forks.length > 0 && ++(forks.at(-1) as Fork).taken === (forks.at(-1) as Fork).answers.length)
      forks.pop();
  } while (forks.length > 0);
}
