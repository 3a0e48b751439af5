import type { Parsed } from "../rules/typed.ts";
import { collectStored, type Games, loadGames, soundFile } from "../storage/backup/collect.ts";
import { type Backup, shelfItem } from "../storage/backup/file.ts";
import { applyImport, type Choice, type ImportPlan, planImport } from "../storage/backup/restore.ts";
import { check } from "../storage/schema/parts.ts";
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
  const here = only ? [] : shelfItems().filter((item) => check(shelfItem, item).ok);
  const shelf = new Map([...(stored?.shelf ?? []), ...here].map((item) => [shelfKey(item), item]));
  return { sheets: [...sheets.values()], shelf: [...shelf.values()], damaged: stored?.damaged ?? [] };
}

/** Everything, or one sheet. `partial` means that storage could not be read, so it holds only what is open. */
export async function gatherBackup(only?: string): Promise<{ backup: Backup; partial: boolean }> {
  const games = await loadGames();
  await saveNow();
  const stored = await collectStored(games, only).catch(() => undefined);
  return { backup: withUnsaved(games, stored, only), partial: !stored };
}

export async function previewImport(backup: Backup): Promise<ImportPlan> {
  await saveNow();
  return planImport(await loadGames(), backup);
}

export async function importBackup(
  backup: Backup,
  choices: Record<string, Choice>,
): Promise<Parsed<unknown>> {
  await saveNow();
  const result = await applyImport(await loadGames(), backup, choices);
  if (!result.ok) return result;
  markBackedUp(result.value.sheets);
  announce("everything");
  hear("everything");
  await saveNow();
  return result;
}
