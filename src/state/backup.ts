import { fileName } from "../platform/share.ts";
import { type Parsed, understood } from "../rules/parsed.ts";
import { counted, figure, listed } from "../rules/words.ts";
import { type Backup, collectStored, soundFile } from "../storage/backup/collect.ts";
import { movesOf } from "../storage/backup/compare.ts";
import { formatBackup } from "../storage/backup/file.ts";
import { type ImportPlan, planImport } from "../storage/backup/plan.ts";
import { applyImport, type Choices, type Imported, REPLACED } from "../storage/backup/restore.ts";
import { checkItem } from "../storage/backup/shelf-items.ts";
import { StorageFault } from "../storage/database.ts";
import { type Games, loadGames } from "../storage/games.ts";
import { STORAGE_LIMITS } from "../storage/sheet.ts";
import { type SheetFile } from "../storage/sheet-file.ts";
import { shelfKey } from "../storage/shelf.ts";
import { asSent, wasSent } from "../storage/transfer/sent-sheet.ts";
import { backupMarks } from "./backup-marks.ts";
import { saveNow } from "./saving.ts";
import { sessions } from "./sessions.ts";
import { shelfItems, shelve } from "./shelf.ts";
import { announce, hear } from "./windows.ts";

/** Lays what is only in this window's memory over what storage gave. */
function withUnsaved(games: Games, stored: Backup | undefined, only?: string): Backup {
  const sheets = new Map(stored?.sheets.map((file) => [file.id, file]));
  for (const [id, session] of sessions.peek()) {
    if ((only && id !== only) || (sheets.has(id) && !session.unsaved) || session.erased.peek()) continue;
    const sheet = session.sheet.peek();
    const earlier = sheets.get(id)?.journal.filter(({ seq }) => seq < (sheet.journal[0]?.seq ?? 0)) ?? [];
    const file = soundFile(games, { ...sheet, journal: [...earlier, ...sheet.journal] });
    if (file) sheets.set(id, file);
  }
  const here = only
    ? []
    : shelfItems().flatMap((item) => {
        const checked = checkItem(games, item);
        return checked.ok ? checked.value : [];
      });
  const shelf = new Map([...(stored?.shelf ?? []), ...here].map((item) => [shelfKey(item), item]));
  return { sheets: [...sheets.values()], shelf: [...shelf.values()], damaged: stored?.damaged ?? [] };
}

export interface BackupText {
  backup: Backup;
  /** A file name, without its extension. */
  name: string;
  text: string;
  bytes: number;
  /** An import would accept it. */
  fits: boolean;
  /** Storage could not be read, so it holds only what is open. */
  partial: boolean;
  /** It holds everything on this device. */
  complete: boolean;
}

/** Everything, or one sheet. */
export async function prepareBackup(only?: string): Promise<BackupText> {
  const games = await loadGames();
  await saveNow();
  const stored = await collectStored(games, only).catch(() => undefined);
  const backup = withUnsaved(games, stored, only);
  const now = new Date();
  const text = formatBackup(backup, now);
  const bytes = new Blob([text]).size;
  return {
    backup,
    name: fileName((only && backup.sheets[0]?.name) || "", now),
    text,
    bytes,
    fits: bytes <= STORAGE_LIMITS.fileBytes,
    partial: !stored,
    complete: Boolean(stored && !only),
  };
}

/** Notes that these sheets exist in a file too. */
function markInFile(sheets: readonly SheetFile[], at = backupMarks().at): void {
  const upTo = new Map(backupMarks().upTo);
  for (const sheet of sheets) upTo.set(sheet.id, movesOf(sheet) + 1);
  shelve("device", "backups", { at, upTo: [...upTo] });
}

/** For a file that is known to have arrived somewhere. Only one that holds everything is the last backup. */
export const markBackedUp = ({ backup, complete }: BackupText): void =>
  markInFile(backup.sheets, complete ? Date.now() : undefined);

export async function previewImport(backup: Backup): Promise<ImportPlan> {
  await saveNow();
  return planImport(await loadGames(), backup);
}

const MOST_NAMED = 2;

function reportOf({ sheets, items }: Imported): string {
  const [sheetCount, itemCount] = [sheets.imported.length, items.imported.length];
  if (sheetCount + itemCount === 0) return "There was nothing new to import.";
  const named = items.imported.map(({ value }) => `“${value.name}”`);
  const things = [
    ...(sheetCount > 0 ? [counted(sheetCount, "sheet")] : []),
    ...(itemCount > MOST_NAMED ? [`${figure(itemCount)} rule sets or creatures`] : named),
  ];
  return [
    `Imported ${listed(things)}.`,
    sheetCount === 0 && "Rule sets are offered for a new Quest Sheet, and creatures in the bestiary.",
    sheets.replaced.length > 0 && "A sheet that was replaced is among the deleted sheets.",
    items.replaced.length > 0 && `A rule set or creature that was replaced is kept, marked “${REPLACED}”.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Resolves to a sentence that says what was done. */
export async function importBackup(backup: Backup, choices: Choices): Promise<Parsed<string>> {
  await saveNow();
  const result = await applyImport(await loadGames(), backup, choices);
  if (!result.ok) return result;
  if (!backup.sheets.some(wasSent)) markInFile(result.value.sheets.imported);
  announce("everything");
  hear("everything");
  await saveNow();
  return understood(reportOf(result.value));
}

export async function sheetToSend(id: string): Promise<SheetFile> {
  const [file] = (await prepareBackup(id)).backup.sheets;
  if (!file) throw new StorageFault("damaged", "This sheet cannot be read, so it cannot be sent.");
  return asSent(file);
}
