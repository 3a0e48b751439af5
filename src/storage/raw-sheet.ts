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

/** A sheet of no more bytes is read whole at launch, which costs less than drawing it twice. */
const SMALL_SHEET = 10_000;

export const readStamp = async (tx: Reading, id: string): Promise<StoredHead | undefined> =>
  (await tx.objectStore("heads").get(id)) as StoredHead | undefined;

/** How much of what piles up with play to read. */
interface Extent {
  entriesFrom?: number;
  stepsFrom?: number;
  pageKeys?: string[];
}

async function readRecords(
  tx: Reading,
  id: string,
  head: unknown,
  { entriesFrom = 0, stepsFrom, pageKeys }: Extent,
): Promise<RawSheet> {
  const from = (seq: number | undefined): IDBKeyRange =>
    seq === undefined ? keysOf(id) : IDBKeyRange.bound([id, seq], [id, []]);
  const ranges = pageKeys?.map((key) => IDBKeyRange.only([id, key])) ?? [keysOf(id)];
  const [state, notes, steps, journal, ...pages] = await Promise.all([
    tx.objectStore("states").get(id),
    tx.objectStore("notes").get(id),
    tx.objectStore("steps").getAll(from(stepsFrom)),
    tx.objectStore("journal").getAll(from(entriesFrom)),
    ...ranges.map((range) => tx.objectStore("pages").getAll(range)),
  ]);
  return { id, head, state, notes, pages: pages.flat(), steps, journal };
}

export const readRaw = async (tx: Reading, id: string): Promise<RawSheet> =>
  readRecords(tx, id, await readStamp(tx, id), {});

/** With only the end of its journal, unless it needs migrating, which takes the whole. */
export const readForPlay = (tx: Reading, id: string, head: StoredHead): Promise<RawSheet> =>
  readRecords(tx, id, head, {
    entriesFrom: head.format === FORMAT ? (Number(head.nextSeq) || 0) - JOURNAL_BATCH : 0,
  });

export interface Opening {
  raw: RawSheet;
  /** It has only the last move and the pages in view. */
  isGlimpse: boolean;
}

/** In a `hurry`, a large sheet is only glimpsed. */
export async function readOpening(tx: Reading, id: string, hurry = false): Promise<Opening | undefined> {
  const head = await readStamp(tx, id);
  if (head === undefined) return undefined;
  const isGlimpse = hurry && head?.format === FORMAT && Number(head.bytes) > SMALL_SHEET;
  if (!isGlimpse) return { isGlimpse, raw: { ...(await readForPlay(tx, id, head ?? {})), head } };
  const last = Number(head.nextSeq) - 1;
  return {
    isGlimpse,
    raw: await readRecords(tx, id, head, {
      entriesFrom: last,
      stepsFrom: last,
      pageKeys: head.glance?.inView ?? [],
    }),
  };
}
