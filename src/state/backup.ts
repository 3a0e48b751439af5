import { type Parsed, understood } from "../rules/parse.ts";
import { counted } from "../rules/words.ts";
import { type Backup, collectStored, loadGames, soundFile } from "../storage/backup/collect.ts";
import { formatBackup } from "../storage/backup/file.ts";
import { applyImport, type Choice, type ImportPlan, isNamed, planImport } from "../storage/backup/restore.ts";
import { checkItem } from "../storage/backup/shelf-items.ts";
import type { Games } from "../storage/games.ts";
import { STORAGE_LIMITS } from "../storage/sheet.ts";
import { shelfKey } from "../storage/shelf.ts";
import { markBackedUp } from "./backup-marks.ts";
import { saveNow } from "./saving.ts";
import { sessions } from "./sessions.ts";
import { shelfItems } from "./shelf.ts";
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
  const words = (only && backup.sheets[0]?.name.match(/[\p{L}\p{M}\p{N}]+/gu)) || [];
  const name = ["satchel", ...words, now.toISOString().slice(0, 10)].join("-");
  return { backup, name, text, bytes, fits: bytes <= STORAGE_LIMITS.fileBytes, partial: !stored };
}

export async function previewImport(backup: Backup): Promise<ImportPlan> {
  await saveNow();
  return planImport(await loadGames(), backup);
}

/** Resolves to a sentence that says what was done. */
export async function importBackup(backup: Backup, choices: Record<string, Choice>): Promise<Parsed<string>> {
  await saveNow();
  const result = await applyImport(await loadGames(), backup, choices);
  if (!result.ok) return result;
  markBackedUp(result.value.sheets);
  announce("everything");
  hear("everything");
  await saveNow();
  const { sheets, replaced, items } = result.value;
  const count = sheets.length;
  const others = items.filter(isNamed).length;
  const also = others > 0 ? `, and ${counted(others, "rule set or creature", "rule sets or creatures")}` : "";
  const kept = replaced.length > 0 ? " What was replaced is among the deleted sheets." : "";
  return understood(
    count + others > 0
      ? `Imported ${counted(count, "sheet")}${also}.${kept}`
      : "There was nothing new to import.",
  );
}
