import { type JournalEntry } from "./sheet.ts";

/** The `seq` of each move that now stands undone. */
export function undoneIn(entries: readonly JournalEntry[]): Set<number> {
  const undone = new Set<number>();
  for (const { undoes, redoes } of entries) {
    if (undoes !== undefined) undone.add(undoes);
    if (redoes !== undefined) undone.delete(redoes);
  }
  return undone;
}
