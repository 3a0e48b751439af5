import { randomDice } from "./dice/random.ts";
import { type Dice, type DiceRequest, type Roll, sum } from "./dice/roll.ts";
import { Interruption, type NeedsDice, type Refusal } from "./refusal.ts";

export const TONES = ["success", "failure", "hit", "hurt"] as const;
export type Tone = (typeof TONES)[number];

/** One sentence of the journal, with the dice that led to it. */
export interface Line {
  text: string;
  rolls: Roll[];
  tone?: Tone;
}

/** All that a rule can do besides changing the state: roll dice and say what happened. */
export interface Narrator {
  roll(request: DiceRequest): Roll;
  total(count: number, sides: number, purpose: string): number;
  /** Adds a sentence, which takes the dice rolled since the last one. */
  say(text: string, tone?: Tone): void;
}

export type Outcome<T> = { kind: "done"; value: T; lines: Line[]; rolls: Roll[] } | NeedsDice | Refusal;

export function narrate<T>(dice: Dice, play: (narrator: Narrator) => T): Outcome<T> {
  const lines: Line[] = [];
  const rolls: Roll[] = [];
  let told = 0;
  const narrator: Narrator = {
    roll(request) {
      const given = dice(request);
      if (!given) throw new Interruption({ kind: "needs-dice", request });
      // A replayed roll still bears the marks of its first reading.
      const { dropped, kind, ...thrown } = given;
      const roll = request.kind ? { ...thrown, kind: request.kind } : thrown;
      rolls.push(roll);
      return roll;
    },
    total: (count, sides, purpose) =>
      count > 0 ? sum(narrator.roll({ count, sides, purpose, eachFace: false }).faces) : 0,
    say(text, tone) {
      lines.push({ text, rolls: rolls.slice(told), ...(tone && { tone }) });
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

/** For rolls outside any move, with dice that never run out. */
export function rollAside<T>(
  play: (narrator: Narrator) => T,
  dice: Dice = randomDice,
): { value: T; rolls: Roll[] } {
  const outcome = narrate(dice, play);
  if (outcome.kind !== "done") throw new Error("The roll did not finish.");
  return outcome;
}
