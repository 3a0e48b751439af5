import type { Line } from "../../../rules/narrator.ts";
import type { JournalEntry } from "../../../storage/sheet.ts";

const isExchange = ({ rolls }: Line): boolean => rolls[1]?.bonus !== undefined;

export const isRound = ({ lines }: JournalEntry): boolean => lines.some(isExchange);

/** The last round of an entry: a line for each enemy who rolled, with the player's dice and then theirs. */
export function lastRound(entry: JournalEntry | undefined, together: boolean): Line[] {
  const lines = entry?.lines.filter(isExchange) ?? [];
  const seats = lines.map(({ rolls }) => rolls[1]?.owner?.seat ?? 0);
  // Within a round, the enemies roll in the order of their seats.
  const first = seats.findLastIndex((seat, place) => !together || seat <= (seats[place - 1] ?? seat));
  return lines.slice(Math.max(0, first));
}
