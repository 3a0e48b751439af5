import { pagesByKey } from "../rules/pages.ts";
import type { Parsed } from "../rules/parse.ts";
import { keysOf, type Reading, StorageFault } from "./database.ts";
import { FORMAT } from "./format.ts";
import type { Game } from "./game.ts";
import { step, unbroken } from "./history.ts";
import { check, type Schema } from "./schema/basics.ts";
import { entry } from "./schema/journal.ts";
import { notes, pageList } from "./schema/records.ts";
import type { Head, JournalEntry, Sheet } from "./sheet.ts";
import { bytesOf } from "./sheet.ts";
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

function ifSound<T>(schema: Schema<T>, record: unknown): T | undefined {
  const checked = check(schema, record);
  return checked.ok ? checked.value : undefined;
}

const soundEntries = (records: unknown[]): JournalEntry[] =>
  records.flatMap((record) => ifSound(entry, record) ?? []);

/** Migrates and checks the records. A torn journal entry or undo step is no reason to keep a player from their sheet. */
export function sheetFromRaw(game: Game, raw: RawSheet): Sheet {
  const head = summarise(raw.id, raw.head);
  if (!isReadable(head)) throw new StorageFault(head.problem, "Its summary cannot be read.");
  const { format } = raw.head as Stamp;
  const stored = { ...raw, undone: head.undone };
  const records = format === FORMAT ? stored : game.migrate?.(stored, format);
  if (!records) throw new StorageFault("unavailable", "Its format changed while it was open.");
  const { steps, undone } = unbroken({ ...records, steps: records.steps.map((each) => ifSound(step, each)) });
  const sheet = {
    head: { ...head, undone },
    state: sound(check(game.state, records.state), "state"),
    pages: pagesByKey(sound(check(pageList(game), records.pages), "pages")),
    notes: sound(check(notes, raw.notes), "notes"),
    steps,
    journal: soundEntries(raw.journal),
  };
  if (format === FORMAT) return sheet;
  return { ...sheet, head: { ...sheet.head, glance: game.glance(sheet.state), bytes: bytesOf(sheet) } };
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
