import { type Section } from "../../../rules/quest/state.ts";

export const STANDINGS = {
  here: "You are here",
  walked: "This attempt",
  seen: "Seen before",
  untried: "Not yet seen",
} as const;

export type Standing = keyof typeof STANDINGS;

/** Of a section, or of the sections of a place. `path` is this attempt's. */
export function standingOf(sections: readonly Section[], path: readonly number[]): Standing {
  if (sections.some(({ number }) => number === path.at(-1))) return "here";
  if (sections.some(({ number }) => path.includes(number))) return "walked";
  return sections.some(({ seenIn }) => seenIn.length > 0) ? "seen" : "untried";
}
