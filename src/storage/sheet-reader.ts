import { pagesByKey } from "../rules/pages.ts";
import { type Parsed } from "../rules/parsed.ts";
import { type Reading, StorageFault } from "./database.ts";
import { FORMAT } from "./format.ts";
import { type Game } from "./game.ts";
import { checkHead, isReadable } from "./heads.ts";
import { step, unbroken } from "./history.ts";
import { notes } from "./notes.ts";
import { type RawSheet, type Stamp } from "./raw-sheet.ts";
import { check, type Schema } from "./schema/basics.ts";
import { entry } from "./schema/journal.ts";
import { bytesOf, type JournalEntry, type Sheet } from "./sheet.ts";
import { pageList } from "./sheet-file.ts";
import { migrateRecords } from "./sheet-migration.ts";

function sound<T>(checked: Parsed<T>, part: string): T {
  if (!checked.ok) throw new StorageFault("damaged", `${part}: ${checked.message}`);
  return checked.value;
}

function ifSound<T>(schema: Schema<T>, record: unknown): T | undefined {
  const checked = check(schema, record);
  return checked.ok ? checked.value : undefined;
}

export const soundEntries = (records: unknown[]): JournalEntry[] =>
  records.flatMap((record) => ifSound(entry, record) ?? []);

/** Migrates and checks the records. A torn journal entry or undo step is no reason to keep a player from their sheet. */
export function sheetFromRaw(game: Game, raw: RawSheet): Sheet {
  const head = checkHead(raw.id, raw.head);
  if (!isReadable(head)) throw new StorageFault(head.problem, "Its summary cannot be read.");
  const { format } = raw.head as Stamp;
  const records = migrateRecords(game, { ...raw, undone: head.undone }, format);
  const { steps, undone } = unbroken({ ...records, steps: records.steps.map((each) => ifSound(step, each)) });
  const sheet = {
    head: { ...head, undone },
    state: sound(check(game.state, records.state), "state"),
    pages: pagesByKey(sound(check(pageList(game), records.pages), "pages")),
    notes: sound(check(notes, records.notes), "notes"),
    steps,
    journal: soundEntries(raw.journal),
  };
  if (format === FORMAT) return sheet;
  return { ...sheet, head: { ...sheet.head, glance: game.glance(sheet.state), bytes: bytesOf(sheet) } };
}

export const readJournal = (
  tx: Reading,
  id: string,
  fromSeq: number,
  beforeSeq: number,
): Promise<unknown[]> =>
  tx.objectStore("journal").getAll(IDBKeyRange.bound([id, fromSeq], [id, beforeSeq], false, true));
