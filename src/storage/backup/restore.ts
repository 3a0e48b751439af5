import { type Parsed, rejected, understood } from "../../rules/parsed.ts";
import { figure, suffixed } from "../../rules/words.ts";
import { type Writing, writing } from "../database.ts";
import { type Games } from "../games.ts";
import { notes } from "../notes.ts";
import { check } from "../schema/basics.ts";
import { newId, STORAGE_LIMITS } from "../sheet.ts";
import { type SheetFile, sheetFromFile } from "../sheet-file.ts";
import { writeSheet } from "../sheet-writer.ts";
import { readShelf, type ShelfItem, shelfKey, writeShelfItem } from "../shelf.ts";
import { newsIn, updatedBy, wasSent } from "../transfer/sent-sheet.ts";
import { type Backup } from "./collect.ts";
import { IMPORTED, type NamedItem, type Planned, planIn, withSuffix } from "./plan.ts";

export type Choice = "both" | "replace";

/** A sheet that was sent updates yours, unless that would take back moves of yours. Anything else is kept beside yours. */
export function usualChoice({ theirs, yours }: Planned<SheetFile>): Choice {
  return yours && wasSent(theirs) && !newsIn(theirs, yours).yours ? "replace" : "both";
}

/** By a sheet's id or a shelf item's key. */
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
  usual?(planned: Planned<T>): Choice;
  /** Yours with the backup's merged into it, where that takes the place of replacing it. */
  merged?(theirs: T, yours: T): T | undefined;
}

const SHEETS: Handling<SheetFile> = {
  keyOf: ({ id }) => id,
  beside: (file) => ({ ...file, id: newId(), name: suffixed(file.name, IMPORTED) }),
  aside: (file) => ({ ...file, id: newId(), name: suffixed(file.name, REPLACED), deletedAt: Date.now() }),
  usual: usualChoice,
  merged: (theirs, yours) => (wasSent(theirs) ? updatedBy(theirs, yours) : undefined),
};

const ITEMS: Handling<NamedItem> = {
  keyOf: shelfKey,
  beside: (item) => ({ ...withSuffix(item, IMPORTED), id: newId() }),
  aside: (item) => ({ ...withSuffix(item, REPLACED), id: newId() }),
};

function writesFor<T>(
  planned: Planned<T>[],
  choices: Choices,
  { keyOf, beside, aside, usual, merged }: Handling<T>,
): Writes<T> {
  const writes: Writes<T> = { imported: [], replaced: [] };
  for (const each of planned) {
    const { match, theirs, yours, keptAs } = each;
    if (match === "new") writes.imported.push(theirs);
    else if (yours && (choices[keyOf(theirs)] ?? usual?.(each)) === "replace") {
      const updated = merged?.(theirs, yours);
      writes.imported.push(updated ?? theirs);
      if (!updated) writes.replaced.push(aside(yours));
    } else if (match !== "identical" && !keptAs) writes.imported.push(beside(theirs));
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
    if (files.some((file) => !check(notes, file.notes).ok))
      return rejected("Its notes and yours are too long together. Choose Keep both.");
    for (const file of files) writeSheet(tx, sheetFromFile(games[file.game], file));
    for (const item of shelf) await writeShelfItem(tx, item);
    return understood({ sheets, items });
  });
