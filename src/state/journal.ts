import { reading } from "../storage/database.ts";
import type { JournalEntry } from "../storage/sheet.ts";
import { readJournal } from "../storage/sheet-reader.ts";

export const readEntries = (id: string, fromSeq: number, beforeSeq: number): Promise<JournalEntry[]> =>
  reading((tx) => readJournal(tx, id, fromSeq, beforeSeq));

/** The moves among these entries, latest first, each marked if it now stands undone. */
export function movesIn(entries: readonly JournalEntry[]): (JournalEntry & { undone: boolean })[] {
  const undone = new Set<number>();
  for (const { undoes, redoes } of entries) {
    if (undoes !== undefined) undone.add(undoes);
    if (redoes !== undefined) undone.delete(redoes);
  }
  return entries
    .filter(({ undoes, redoes }) => undoes === undefined && redoes === undefined)
    .map((entry) => ({ ...entry, undone: undone.has(entry.seq) }))
    .reverse();
}
