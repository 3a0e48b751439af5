import { randomDice } from "./dice/random.ts";
import { type Dice, type DiceRequest, type Marks, type Roll, sum } from "./dice/roll.ts";
import { type Parsed, rejected, understood } from "./parsed.ts";
import { Interruption, type NeedsDice, type Refusal } from "./refusal.ts";

export const TONES = ["success", "failure", "hit", "hurt"] as const;
export type Tone = (typeof TONES)[number];

/** One sentence of the journal, with the dice that led to it. */
export interface Line {
  text: string;
  rolls: Roll[];
  tone?: Tone;
  /** The upshot in two or three words, to show large. */
  headline?: string;
}

interface Shown extends Partial<Pick<Line, "headline" | "rolls">> {
  /** Whom it is to be read out to, in a game that gathers such lines. */
  to?: string;
}

/** All that a rule can do besides changing the state: roll dice and say what happened. */
export interface Narrator {
  roll(request: DiceRequest): Roll;
  total(count: number, sides: number, purpose: string): number;
  /** Adds a sentence. Unless it names its dice, it takes those rolled since the last one. */
  say(text: string, tone?: Tone, shown?: Shown): void;
}

export type Outcome<T> = { kind: "done"; value: T; lines: Line[]; rolls: Roll[] } | NeedsDice | Refusal;

const rolling = (roll: Narrator["roll"]): Pick<Narrator, "roll" | "total"> => ({
  roll,
  total: (count, sides, purpose) =>
    count > 0 ? sum(roll({ count, sides, purpose, eachFace: false }).faces) : 0,
});

/** The same narrator, with these marks on all that it rolls. */
export const marking = <N extends Narrator>(narrator: N, marks: Marks): N => ({
  ...narrator,
  ...rolling((request) =>
    Object.assign(narrator.roll({ ...request, owner: marks.owner ?? request.owner }), marks),
  ),
});

/** The same narrator, whose questions to a player with their own dice begin with these words. */
export const asking = <N extends Narrator>(narrator: N, about: string): N => ({
  ...narrator,
  ...rolling((request) => narrator.roll({ ...request, purpose: `${about}. ${request.purpose}` })),
});

export function narrate<T>(dice: Dice, play: (narrator: Narrator) => T): Outcome<T> {
  const lines: Line[] = [];
  const rolls: Roll[] = [];
  let told = 0;
  const narrator: Narrator = {
    ...rolling((request) => {
      const given = dice(request);
      if (!given) throw new Interruption({ kind: "needs-dice", request });
      // A replayed roll still bears the marks of its first reading.
      const { sides, faces, summed } = given;
      const roll: Roll = {
        sides,
        faces,
        ...(summed && { summed }),
        ...(request.kind && { kind: request.kind }),
      };
      rolls.push(roll);
      return roll;
    }),
    say(text, tone, shown) {
      lines.push({ text, rolls: rolls.slice(told), ...(tone && { tone }), ...shown });
      told = rolls.length;
    },
  };
  try {
    return { kind: "done", value: play(narrator), lines, rolls };
  } catch (thrown) {
    if (thrown instanceof Interruption) return thrown.outcome;
    throw thrown;
  }
}

/** What rules give outside any move, or why they refuse. */
export function attempted<T>(work: () => T): Parsed<T> {
  const outcome = narrate(randomDice, work);
  return outcome.kind === "done" ? understood(outcome.value) : rejected((outcome as Refusal).message);
}

/** For rolls outside any move, with dice that never run out. A refusal passes on to the caller. */
export function rollAside<T>(
  play: (narrator: Narrator) => T,
  dice: Dice = randomDice,
): { value: T; rolls: Roll[] } {
  const outcome = narrate(dice, play);
  if (outcome.kind !== "done") throw new Interruption(outcome);
  return outcome;
}
