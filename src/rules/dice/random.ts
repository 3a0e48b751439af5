import { diceFrom } from "./roll.ts";

declare const crypto: { getRandomValues(into: Uint32Array): Uint32Array };

const WORDS = 2 ** 32;
const randomWord = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** Words past the last whole multiple of `sides` are drawn again: they would favour the low faces. */
export function randomFace(sides: number, nextWord: () => number = randomWord): number {
  const fairWords = WORDS - (WORDS % sides);
  let word = nextWord();
  while (word >= fairWords) word = nextWord();
  return (word % sides) + 1;
}

export const randomDice = diceFrom(randomFace);
