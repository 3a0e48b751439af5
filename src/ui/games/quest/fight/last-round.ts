import { type Line } from "../../../../rules/narrator.ts";
import { type Fight } from "../../../../rules/quest/state.ts";
import { undoneIn } from "../../../../storage/history.ts";
import { type JournalEntry } from "../../../../storage/sheet.ts";

/** A line in which two sides' totals meet: the dice of the player's side, and then an enemy's. */
const isExchange = ({ rolls }: Line): boolean => rolls[1]?.bonus !== undefined;

export const isRound = ({ lines }: JournalEntry): boolean => lines.some(isExchange);

/** The latest entry of this fight that has not been undone, and is of this sort. */
export function lastEntry(
  journal: readonly JournalEntry[],
  { rounds }: Fight,
  isOfSort: (entry: JournalEntry) => boolean,
): JournalEntry | undefined {
  const undone = undoneIn(journal);
  return rounds > 0 ? journal.findLast((entry) => !undone.has(entry.seq) && isOfSort(entry)) : undefined;
}

/** The exchanges of the last round. */
export function lastRound(journal: readonly JournalEntry[], fight: Fight): Line[] {
  const lines = lastEntry(journal, fight, isRound)?.lines.filter(isExchange) ?? [];
  // Within a round, no two meet twice.
  const pairs = lines.map(
    ({ rolls }) => `${rolls[0]?.owner?.name} ${fight.together ? rolls[1]?.owner?.seat : ""}`,
  );
  return lines.slice(pairs.findLastIndex((pair, place) => pairs.includes(pair, place + 1)) + 1);
}
