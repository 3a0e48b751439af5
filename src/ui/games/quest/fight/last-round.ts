import { type Line } from "../../../../rules/narrator.ts";
import { type Fight } from "../../../../rules/quest/state.ts";
import { undoneIn } from "../../../../storage/history.ts";
import { type JournalEntry } from "../../../../storage/sheet.ts";

const isExchange = ({ rolls }: Line): boolean => rolls[1]?.bonus !== undefined;

export const isRound = ({ lines }: JournalEntry): boolean =>
  lines.some((line) => isExchange(line) || (line.headline && line.rolls[0]?.kind === "pick"));

/** The last round of an entry: a line for each enemy who rolled, with the player's dice and then theirs. */
export function lastRound(journal: readonly JournalEntry[], { rounds, together, lookup }: Fight): Line[] {
  const undone = undoneIn(journal);
  const entry =
    rounds > 0 || lookup
      ? journal.findLast(({ seq, lines }) => !undone.has(seq) && lines.some(isExchange))
      : undefined;
  const lines = entry?.lines.filter(isExchange) ?? [];
  const seats = lines.map(({ rolls }) => rolls[1]?.owner?.seat ?? 0);
  // Within a round, no enemy rolls twice.
  const before = seats.findLastIndex((seat, place) => seats.includes(seat, place + 1));
  return together ? lines.slice(before + 1) : lines.slice(-1);
}
