import { type Roll } from "../../../rules/dice/roll.ts";
import { type Line, type Tone } from "../../../rules/narrator.ts";
import { VERDICTS } from "./Dice.tsx";

/** One roll that decides something, with the dice that follow from it. */
export interface Beat {
  lead: Line;
  following: Roll[];
  verdict: string | undefined;
  tone: Tone | undefined;
}

export function beatsIn(lines: readonly Line[]): Beat[] {
  const beats: Beat[] = [];
  for (const line of lines) {
    const { rolls, tone, headline } = line;
    const last = beats.at(-1);
    const label = rolls[0]?.label;
    // Labelled dice follow from the roll before, unless they are another of the same.
    const follows = last && label && label !== last.lead.rolls[0]?.label;
    if (rolls[0] && !follows) {
      beats.push({ lead: line, following: [], verdict: headline ?? (tone && VERDICTS[tone]), tone });
    } else if (last) {
      last.following.push(...rolls);
      // What a check let through is told beside it, and is no part of its verdict.
      if (last.lead.headline)
        Object.assign(last, { verdict: headline ?? last.verdict, tone: last.tone ?? tone });
    }
  }
  return beats;
}
