import { type Line } from "../../../../rules/narrator.ts";
import { type JournalEntry } from "../../../../storage/sheet.ts";

const isExchange = ({ rolls }: Line): boolean => rolls[1]?.bonus !== undefined;

export const isRound = ({ lines }: JournalEntry): boolean =>
  lines.some((line) => isExchange(line) || (line.headline && line.rolls[0]?.kind === "pick"));

/** The last round of an entry: a line for each enemy who rolled, with the player's dice and then theirs. */
export function lastRound(entry: JournalEntry | undefined, together: boolean): Line[] {
  const lines = entry?.lines.filter(isExchange) ?? [];
  const seats = lines.map(({ rolls }) => rolls[1]?.owner?.seat ?? 0);
  // Within a round, no enemy rolls twice.
  const before = seats.findLastIndex((seat, place) => seats.includes(seat, place + 1));
  return together ? lines.slice(before + 1) : lines.slice(-1);
}
