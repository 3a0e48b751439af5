import { randomDice } from "./dice/random.ts";
import { type Dice, type DiceRequest, type Roll, sum } from "./dice/roll.ts";

export const TONES = ["success", "failure", "hit", "hurt"] as const;
export type Tone = (typeof TONES)[number];

/** One sentence of the journal, with the dice that led to it. */
export interface Line {
  text: string;
  rolls: Roll[];
  tone?: Tone;
}

/** All that a rule can do besides changing the sheet: roll dice and say what happened. */
export interface Table {
  roll(request: DiceRequest): Roll;
  total(count: number, sides: number, purpose: string): number;
  /** Adds a sentence, which takes the dice rolled since the last one. */
  say(text: string, tone?: Tone): void;
}

export type RefusalCode =
  | "dead"
  | "unconscious"
  | "held"
  | "afraid"
  | "ended"
  | "fighting"
  | "stalemate"
  | "too-risky"
  | "stress"
  | "unanswered"
  | "lacking"
  | "duplicate"
  | "missing"
  | "no-change"
  | "not-allowed"
  | "limit";

export interface Refusal {
  kind: "refused";
  code: RefusalCode;
  message: string;
}

export type Outcome<T> =
  | { kind: "done"; value: T; lines: Line[]; rolls: Roll[] }
  | { kind: "needs-dice"; request: DiceRequest }
  | Refusal;

/** Unwinds a rule from any depth; `atTable` turns it back into a plain result. */
class Interruption {
  readonly outcome: Outcome<never>;
  constructor(outcome: Outcome<never>) {
    this.outcome = outcome;
  }
}

export const refusal = (code: RefusalCode, message: string): Refusal => ({ kind: "refused", code, message });

export function refuse(code: RefusalCode, message: string): never {
  throw new Interruption(refusal(code, message));
}

/** Stops the move if there is a reason to. Screens show the same reason before the tap. */
export function refuseIf(reason: Refusal | undefined): void {
  if (reason) throw new Interruption(reason);
}

export function atTable<T>(dice: Dice, play: (table: Table) => T): Outcome<T> {
  const lines: Line[] = [];
  const rolls: Roll[] = [];
  let told = 0;
  const table: Table = {
    roll(request) {
      const given = dice(request);
      if (!given) throw new Interruption({ kind: "needs-dice", request });
      const roll = { ...given };
      rolls.push(roll);
      return roll;
    },
    total: (count, sides, purpose) =>
      count > 0 ? sum(table.roll({ count, sides, purpose, eachFace: false }).faces) : 0,
    say(text, tone) {
      lines.push({ text, rolls: rolls.slice(told), ...(tone && { tone }) });
      told = rolls.length;
    },
  };
  try {
    return { kind: "done", value: play(table), lines, rolls };
  } catch (thrown) {
    if (thrown instanceof Interruption) return thrown.outcome;
    throw thrown;
  }
}

/** For rolls outside any move, with dice that never run out. */
export function rollAside<T>(
  play: (table: Table) => T,
  dice: Dice = randomDice,
): { value: T; rolls: Roll[] } {
  const outcome = atTable(dice, play);
  if (outcome.kind !== "done") throw new Error("The roll did not finish.");
  return outcome;
}
