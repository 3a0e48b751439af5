import { keysOf, type Reading } from "./database.ts";
import { FORMAT } from "./format.ts";
import { type Head } from "./sheet.ts";

/* Reading a sheet's records. It needs no game, so a launch can start on it while the game's code is on its way. */

/** What a stored head holds besides the `Head`. It belongs to this device and is not backed up. */
export interface Stamp {
  format: number;
  /** New with every write, so that a window can tell that another got there first. */
  revision: string;
  /** The last action stored for each recent writer, so that a retry never applies one twice. */
  writers: [writer: string, action: number][];
}

type StoredHead = Partial<Stamp & Head>;

/** A sheet's records just as they are stored, unchecked. */
export interface RawSheet {
  id: string;
  head: unknown;
  state: unknown;
  notes: unknown;
  pages: unknown[];
  steps: unknown[];
  journal: unknown[];
}

export const JOURNAL_BATCH = 40;

export const readStamp = async (tx: Reading, id: string): Promise<StoredHead | undefined> =>
  (await tx.objectStore("heads").get(id)) as StoredHead | undefined;

async function readRecords(tx: Reading, id: string, head: unknown, entriesFrom: number): Promise<RawSheet> {
  const [state, notes, pages, steps, journal] = await Promise.all([
    tx.objectStore("states").get(id),
    tx.objectStore("notes").get(id),
    tx.objectStore("pages").getAll(keysOf(id)),
    tx.objectStore("steps").getAll(keysOf(id)),
    tx.objectStore("journal").getAll(IDBKeyRange.bound([id, entriesFrom], [id, []])),
  ]);
  return { id, head, state, notes, pages, steps, journal };
}

export const readRaw = async (tx: Reading, id: string): Promise<RawSheet> =>
  readRecords(tx, id, await readStamp(tx, id), 0);

/** With only the end of its journal, unless it needs migrating, which takes the whole. Nothing if there is no such sheet. */
export async function readForPlay(tx: Reading, id: string): Promise<RawSheet | undefined> {
  const head = await readStamp(tx, id);
  const from = head?.format === FORMAT ? (Number(head.nextSeq) || 0) - JOURNAL_BATCH : 0;
  return head === undefined ? undefined : readRecords(tx, id, head, from);
}
