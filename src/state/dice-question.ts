import { computed, signal } from "@preact/signals";
import { type DiceRequest, type Roll } from "../rules/dice/roll.ts";
import { type Line } from "../rules/narrator.ts";

/** A roll; the faces so far, with the app to roll all the rest; a step back to the last die; or nothing, to cancel. */
export type DiceAnswer = Roll | { restAfter: number[] } | "back" | undefined;

export interface DiceQuestion {
  request: DiceRequest;
  /** The move's handfuls so far. */
  earlier: Roll[];
  /** The faces of this one that stand after a step back. */
  begun: number[];
  answer(answer: DiceAnswer): void;
}

export const diceQuestion = signal<DiceQuestion | undefined>();
export const isAskingForDice = computed(() => diceQuestion.value !== undefined);

/** What the last round came to, for a player who is asked for one round's dice straight after another's. */
export const recap = signal<readonly Line[]>([]);
