import { type Section } from "../../../../rules/quest/state.ts";

export const VISITS = {
  here: "You are here",
  walked: "This attempt",
  seen: "Seen before",
  untried: "Not yet seen",
} as const;

export type Visit = keyof typeof VISITS;

/** Of a section, or of the sections of a place. `path` is this attempt's. */
export function visitOf(sections: readonly Section[], path: readonly number[]): Visit {
  if (sections.some(({ number }) => number === path.at(-1))) return "here";
  if (sections.some(({ number }) => path.includes(number))) return "walked";
  return sections.some(({ seenIn }) => seenIn.length > 0) ? "seen" : "untried";
}
