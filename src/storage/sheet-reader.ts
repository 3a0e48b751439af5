import type { Parsed } from "../rules/parse.ts";
import { keysOf, type Reading, StorageFault } from "./database.ts";
import { FORMAT, upgrade } from "./format.ts";
import type { Game } from "./games/game.ts";
import { check } from "./schema/basics.ts";
import { entry } from "./schema/journal.ts";
import type { Head, JournalEntry, Sheet, Step } from "./sheet.ts";
import { fileFromSheet, notes, pageList, pagesByKey, sheetFileSchema, sheetFromFile } from "./sheet-file.ts";
import { isReadable, summarise } from "./summaries.ts";

/** What a stored head holds besides the `Head`. It belongs to this device and is not backed up. */
export interface Stamp {
  format: number;
  /** New with every write, so that a window can tell that another got there first. */
  revision: string;
  /** The last action stored for each recent writer, so that a retry never applies one twice. */
  writers: [writer: string, action: number][];
}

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

export const readStamp = async (tx: Reading, id: string): Promise<Partial<Stamp & Head> | undefined> =>
  (await tx.objectStore("heads").get(id)) as Partial<Stamp & Head> | undefined;

export async function readRaw(tx: Reading, id: string, fromSeq = 0): Promise<RawSheet> {
  const [head, state, notes, pages, steps, journal] = await Promise.all([
    tx.objectStore("heads").get(id),
    tx.objectStore("states").get(id),
    tx.objectStore("notes").get(id),
    tx.objectStore("pages").getAll(keysOf(id)),
    tx.objectStore("steps").getAll(keysOf(id)),
    tx.objectStore("journal").getAll(IDBKeyRange.bound([id, fromSeq], [id, []])),
  ]);
  return { id, head, state, notes, pages, steps, journal };
}

function sound<T>(checked: Parsed<T>, part: string): T {
  if (!checked.ok) throw new StorageFault("damaged", `${part}: ${checked.message}`);
  return checked.value;
}

/** A spoilt journal entry is no reason to keep a player from their sheet. */
const soundEntries = (records: unknown[]): JournalEntry[] =>
  records.flatMap((record) => {
    const checked = check(entry, record);
    return checked.ok ? checked.value : [];
  });

/** Checks the records, first migrating those of an older format. Undo steps are checked when they are used. */
export function sheetFromRaw(game: Game, raw: RawSheet): Sheet {
  const head = summarise(raw.id, raw.head);
  if (!isReadable(head)) throw new StorageFault(head.problem, "Its summary cannot be read.");
  const { format } = raw.head as Stamp;
  if (format < FORMAT) {
    const { id: _id, ...records } = raw;
    const old = { ...fileFromSheet({ ...records, head, pages: {} } as Sheet), pages: raw.pages };
    return sheetFromFile(game, sound(check(sheetFileSchema(game), upgrade("sheet", old, format)), "sheet"));
  }
  return {
    head,
    state: sound(check(game.state, raw.state), "state"),
    pages: pagesByKey(sound(check(pageList(game), raw.pages), "pages")),
    notes: sound(check(notes, raw.notes), "notes"),
    steps: raw.steps.filter((step) => typeof (step as Step | null)?.label === "string") as Step[],
    journal: soundEntries(raw.journal),
  };
}

/** With only the end of its journal, unless it needs migrating, which takes the whole. */
export async function readSheet(
  tx: Reading,
  game: Game,
  id: string,
  stamp: Partial<Stamp & Head>,
): Promise<Sheet> {
  const fromSeq = stamp.format === FORMAT ? (Number(stamp.nextSeq) || 0) - JOURNAL_BATCH : 0;
  return sheetFromRaw(game, await readRaw(tx, id, fromSeq));
}

export const readJournal = async (
  tx: Reading,
  id: string,
  fromSeq: number,
  beforeSeq: number,
): Promise<JournalEntry[]> =>
  soundEntries(
    await tx.objectStore("journal").getAll(IDBKeyRange.bound([id, fromSeq], [id, beforeSeq], false, true)),
  );
