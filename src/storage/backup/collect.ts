import { type Reading, reading } from "../database.ts";
import { type Game, loadGame } from "../games/game.ts";
import { check } from "../schema/basics.ts";
import type { GameId, Sheet } from "../sheet.ts";
import { fileFromSheet, type SheetFile, sheetFileSchema } from "../sheet-file.ts";
import { type RawSheet, readRaw, sheetFromRaw } from "../sheet-reader.ts";
import { readShelf } from "../shelf.ts";
import { isReadable, summarise } from "../summaries.ts";
import { type Backup, shelfItem } from "./file.ts";

export type Games = Record<GameId, Game>;

export const loadGames = async (): Promise<Games> => ({
  quest: await loadGame("quest"),
  aq: await loadGame("aq"),
});

/** The sheet as a file that an import will accept, giving up its undo history if that alone is spoilt. */
export function soundFile(games: Games, sheet: Sheet): SheetFile | undefined {
  const schema = sheetFileSchema(games[sheet.head.game]);
  const file = fileFromSheet(sheet);
  const whole = check(schema, file);
  const checked = whole.ok ? whole : check(schema, { ...file, steps: [], undone: 0 });
  return checked.ok ? checked.value : undefined;
}

export function fileFromRaw(games: Games, raw: RawSheet): SheetFile | undefined {
  const summary = summarise(raw.id, raw.head);
  try {
    return isReadable(summary) ? soundFile(games, sheetFromRaw(games[summary.game], raw)) : undefined;
  } catch {
    return undefined;
  }
}

async function readRaws(tx: Reading, only?: string): Promise<RawSheet[]> {
  const ids = await tx.objectStore("heads").getAllKeys(only);
  return Promise.all(ids.map((id) => readRaw(tx, id)));
}

/** Everything that is stored, or one sheet alone, as it stood at one moment. */
export async function collectStored(games: Games, only?: string): Promise<Backup> {
  const [raws, shelf] = await reading((tx) => Promise.all([readRaws(tx, only), only ? [] : readShelf(tx)]));
  const backup: Backup = { sheets: [], shelf: [], damaged: [] };
  for (const raw of raws) {
    const file = fileFromRaw(games, raw);
    if (file) backup.sheets.push(file);
    else backup.damaged.push(raw);
  }
  for (const item of shelf.filter(({ kind }) => kind !== "device")) {
    (check(shelfItem, item).ok ? backup.shelf : backup.damaged).push(item);
  }
  return backup;
}
