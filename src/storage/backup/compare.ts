import { type SheetFile } from "../sheet-file.ts";

/** JSON with its keys sorted, so that their order makes no difference. */
export const canonical = (data: unknown): string =>
  JSON.stringify(data, (_key, value) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** Format 1 moved `playedAt` when a sheet was merely opened, and the order of pages means nothing. */
const contents = ({ id: _id, name: _name, playedAt: _playedAt, ...file }: SheetFile): string =>
  canonical({ ...file, deletedAt: file.deletedAt !== null, pages: file.pages.map(canonical).sort() });

/** Whether they hold the same, whatever they are called. */
export const holdTheSame = (one: SheetFile, other: SheetFile): boolean => contents(one) === contents(other);

/** Undo and Redo count, as each has a journal entry. */
export const movesOf = ({ journal }: SheetFile): number => journal.at(-1)?.seq ?? 0;

/** The moves that each of two copies has made since they were last the same. */
export interface Lead {
  theirs: number;
  yours: number;
}

/**
 * Read from the journals, since two phones' clocks cannot be trusted to agree. A journal may lack torn entries
 * or its beginning, so with no entry to compare there is no telling.
 */
export function leadOf(theirs: SheetFile, yours: SheetFile): Lead | undefined {
  const yourEntries = new Map(yours.journal.map((entry) => [entry.seq, entry]));
  let lastShared: number | undefined;
  for (const entry of theirs.journal) {
    const yourEntry = yourEntries.get(entry.seq);
    if (!yourEntry) continue;
    if (canonical(entry) !== canonical(yourEntry)) break;
    lastShared = entry.seq;
  }
  if (lastShared === undefined) return undefined;
  return { theirs: movesOf(theirs) - lastShared, yours: movesOf(yours) - lastShared };
}
