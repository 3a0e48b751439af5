import type { Parsed } from "../../rules/parsed.ts";
import { rejected, understood } from "../../rules/parsed.ts";
import { figure, suffixed } from "../../rules/words.ts";
import { type Writing, writing } from "../database.ts";
import type { Games } from "../games.ts";
import { newId, STORAGE_LIMITS } from "../sheet.ts";
import { type SheetFile, sheetFromFile } from "../sheet-file.ts";
import { writeSheet } from "../sheet-writer.ts";
import { readShelf, type ShelfItem, shelfKey, writeShelfItem } from "../shelf.ts";
import type { Backup } from "./collect.ts";
import { IMPORTED, type NamedItem, type Planned, planIn, withSuffix } from "./plan.ts";

export type Choice = "both" | "replace";

/** By a sheet's id or a shelf item's key. The default keeps both. */
export type Choices = Record<string, Choice>;

export const REPLACED = "(replaced)";

/** What an import writes. Whatever it replaces is kept, under a new id. */
export interface Writes<T> {
  imported: T[];
  replaced: T[];
}

interface Handling<T> {
  keyOf(thing: T): string;
  /** The backup's, to stand beside yours. */
  beside(theirs: T): T;
  /** Yours, to make way for the backup's. */
  aside(yours: T): T;
}

const SHEETS: Handling<SheetFile> = {
  keyOf: ({ id }) => id,
  beside: (file) => ({ ...file, id: newId(), name: suffixed(file.name, IMPORTED) }),
  aside: (file) => ({ ...file, id: newId(), name: suffixed(file.name, REPLACED), deletedAt: Date.now() }),
};

const ITEMS: Handling<NamedItem> = {
  keyOf: shelfKey,
  beside: (item) => ({ ...withSuffix(item, IMPORTED), id: newId() }),
  aside: (item) => ({ ...withSuffix(item, REPLACED), id: newId() }),
};

function writesFor<T>(
  planned: Planned<T>[],
  choices: Choices,
  { keyOf, beside, aside }: Handling<T>,
): Writes<T> {
  const writes: Writes<T> = { imported: [], replaced: [] };
  for (const { standing, theirs, yours, keptAs } of planned) {
    if (standing === "new") writes.imported.push(theirs);
    else if (yours && choices[keyOf(theirs)] === "replace") {
      writes.imported.push(theirs);
      writes.replaced.push(aside(yours));
    } else if (standing !== "identical" && !keptAs) writes.imported.push(beside(theirs));
  }
  return writes;
}

async function overLimit(tx: Writing, files: SheetFile[], items: ShelfItem[]): Promise<string | undefined> {
  const sheets = new Set([...(await tx.objectStore("heads").getAllKeys()), ...files.map(({ id }) => id)]);
  const shelf = new Set(
    [...(await readShelf(tx)), ...items].filter(({ kind }) => kind !== "device").map(shelfKey),
  );
  if (sheets.size > STORAGE_LIMITS.sheets) return `${figure(STORAGE_LIMITS.sheets)} sheets`;
  return shelf.size > STORAGE_LIMITS.shelfItems
    ? `${figure(STORAGE_LIMITS.shelfItems)} rule sets and creatures`
    : undefined;
}

export interface Imported {
  sheets: Writes<SheetFile>;
  items: Writes<NamedItem>;
}

/** All or nothing. The plan is made again inside the transaction, since another window may have played meanwhile. */
export const applyImport = (games: Games, backup: Backup, choices: Choices): Promise<Parsed<Imported>> =>
  writing(async (tx) => {
    const plan = await planIn(tx, games, backup);
    const sheets = writesFor(plan.sheets, choices, SHEETS);
    const items = writesFor(plan.items, choices, ITEMS);
    const files = [...sheets.imported, ...sheets.replaced];
    const shelf = [...items.imported, ...items.replaced, ...plan.settings];
    const limit = await overLimit(tx, files, shelf);
    if (limit) return rejected(`Satchel holds at most ${limit}. Delete some for good, then import again.`);
    for (const file of files) writeSheet(tx, sheetFromFile(games[file.game], file));
    for (const item of shelf) await writeShelfItem(tx, item);
    return understood({ sheets, items });
  });
