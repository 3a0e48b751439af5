import type { Section } from "../../../rules/quest/state.ts";

export const STANDINGS = {
  here: "You are here",
  walked: "This attempt",
  seen: "Seen before",
  untried: "Not yet seen",
} as const;
export type Standing = keyof typeof STANDINGS;

/** `path` is this attempt's. */
export function standingOf({ number, seenIn }: Section, path: readonly number[]): Standing {
  if (number === path.at(-1)) return "here";
  if (path.includes(number)) return "walked";
  return seenIn.length > 0 ? "seen" : "untried";
}
