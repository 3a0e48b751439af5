import { fileName } from "../platform/share.ts";
import { type Parsed, understood } from "../rules/parsed.ts";
import { counted, figure, listed } from "../rules/words.ts";
import { type Backup, collectStored, soundFile } from "../storage/backup/collect.ts";
import { formatBackup } from "../storage/backup/file.ts";
import {
  applyImport,
  type Choices,
  type Imported,
  type ImportPlan,
  planImport,
} from "../storage/backup/import.ts";
import { checkItem } from "../storage/backup/shelf-items.ts";
import { asSent, wasSent } from "../storage/copies/play.ts";
import { StorageFault } from "../storage/database.ts";
import { type Games, loadGames } from "../storage/games.ts";
import { STORAGE_LIMITS } from "../storage/sheet.ts";
import { type SheetFile } from "../storage/sheet-file.ts";
import { shelfKey } from "../storage/shelf.ts";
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

/** Notes that these sheets exist in a file too, as far as their journals go. */
function markInFile(sheets: readonly Pick<SheetFile, "id" | "journal">[], at = backupMarks().at): void {
  const upTo = new Map(backupMarks().upTo);
  for (const { id, journal } of sheets) upTo.set(id, (journal.at(-1)?.seq ?? 0) + 1);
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

type SheetImported = Imported["sheets"][number];

const hasNewPlay = ({ added, changed, match }: SheetImported): boolean =>
  Boolean(added) || changed?.steps !== match?.yours.steps;

function fateOf(imported: SheetImported): string | false {
  const { added, changed, match, news } = imported;
  const name = `“${changed?.head.name}”`;
  if (!match) return false;
  if (added) return `${name} stays, and the other copy is “${added.head.name}”.`;
  if (hasNewPlay(imported))
    return `${name} is ${match.relation === "ahead" ? "brought up to date" : "one sheet again"}.`;
  if (match.relation === "behind") return `Your ${name} has been played further, so its play is as it was.`;
  return news.length > 0 && `The play of ${name} is as it was.`;
}

function reportOf({ sheets, items }: Imported): string {
  const played = sheets.filter(hasNewPlay).length;
  const worded = sheets.filter((each) => !hasNewPlay(each) && each.news.length > 0).length;
  const things = [
    ...(played > 0 ? [counted(played, "sheet")] : []),
    ...(worded > 0 ? [`newer words for ${counted(worded, "sheet")}`] : []),
    ...(items.length > MOST_NAMED
      ? [`${figure(items.length)} rule sets or creatures`]
      : items.map(([item]) => `“${item?.value.name}”`)),
  ];
  const fates = sheets.map(fateOf).filter(Boolean);
  return [
    things.length > 0 ? `Imported ${listed(things)}.` : "There was nothing new to import.",
    ...(fates.length > MOST_NAMED ? [] : fates),
    sheets.length === 0 &&
      items.length > 0 &&
      "Rule sets are offered for a new Quest Sheet, and creatures in the bestiary.",
    ...items.map(([, replaced]) => replaced && `Yours is kept as “${replaced.value.name}”.`),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Resolves to sentences that say what was done. */
export async function importBackup(backup: Backup, choices: Choices): Promise<Parsed<string>> {
  await saveNow();
  const result = await applyImport(await loadGames(), backup, choices);
  if (!result.ok) return result;
  // A code leaves no file behind.
  if (!backup.sheets.some(wasSent)) {
    const whole = result.value.sheets.flatMap(
      ({ added, changed, match }) => added ?? (match?.relation === "ahead" && changed ? changed : []),
    );
    markInFile(whole.map(({ head, journal }) => ({ id: head.id, journal })));
  }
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
