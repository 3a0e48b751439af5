import type { Plain } from "../../rules/edits.ts";
import { type Parsed, rejected, understood } from "../../rules/parse.ts";
import { figure, suffixed } from "../../rules/words.ts";
import { type Reading, reading, type Writing, writing } from "../database.ts";
import { collectionOf, type Games } from "../games.ts";
import { newId, STORAGE_LIMITS } from "../sheet.ts";
import { type SheetFile, sheetFromFile } from "../sheet-file.ts";
import { readRaw } from "../sheet-reader.ts";
import { writeSheet } from "../sheet-writer.ts";
import { currentItem, readShelf, type ShelfItem, shelfKey, writeShelfItem } from "../shelf.ts";
import { type Backup, fileFromRaw } from "./collect.ts";

export type Choice = "both" | "replace";

/** How one thing in a backup stands against this device. An "occupied" id is held by an unreadable sheet. */
export type Standing = "new" | "identical" | "differs" | "occupied";

export interface ImportPlan {
  sheets: { file: SheetFile; standing: Standing; stored?: SheetFile }[];
  /** Settings and recent rolls have no `noun`, and so nothing for the player to choose. */
  shelf: { item: ShelfItem; standing: Standing; noun: string | undefined }[];
}

/** JSON with its keys sorted, so that their order makes no difference. */
export const canonical = (data: unknown): string =>
  JSON.stringify(data, (_key, value) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** Merely opening a sheet moves `playedAt`, and the order of pages means nothing. */
const contents = (file: SheetFile): string =>
  canonical({ ...file, playedAt: 0, pages: file.pages.map(canonical).sort() });

async function planIn(tx: Reading, games: Games, backup: Backup): Promise<ImportPlan> {
  const shelved = new Map((await readShelf(tx)).map((item) => [shelfKey(item), item]));
  const raws = await Promise.all(
    backup.sheets.map(async (file) => ({ file, raw: await readRaw(tx, file.id) })),
  );
  return {
    sheets: raws.map(({ file, raw }) => {
      if (raw.head === undefined) return { file, standing: "new" };
      const stored = fileFromRaw(games, raw);
      if (!stored) return { file, standing: "occupied" };
      return { file, stored, standing: contents(stored) === contents(file) ? "identical" : "differs" };
    }),
    shelf: backup.shelf.map((item) => {
      const stored = shelved.get(shelfKey(item));
      const collection = collectionOf(games, item.kind);
      const isAlike = stored && canonical(currentItem(stored, collection).value) === canonical(item.value);
      return { item, noun: collection?.noun, standing: stored ? (isAlike ? "identical" : "differs") : "new" };
    }),
  };
}

export const planImport = (games: Games, backup: Backup): Promise<ImportPlan> =>
  reading((tx) => planIn(tx, games, backup));

export const isNamed = (item: ShelfItem): item is ShelfItem & { value: { name: string } } =>
  typeof (item.value as Plain).name === "string";

/** A replaced sheet is not lost: it goes to the deleted sheets under a new id. */
const sheetsReplaced = ({ sheets }: ImportPlan, choices: Record<string, Choice>): SheetFile[] =>
  sheets.flatMap(({ file, standing, stored }) =>
    stored && standing === "differs" && choices[file.id] === "replace"
      ? { ...stored, id: newId(), name: suffixed(stored.name, "(replaced)"), deletedAt: Date.now() }
      : [],
  );

function sheetsToWrite({ sheets }: ImportPlan, choices: Record<string, Choice>): SheetFile[] {
  return sheets.flatMap(({ file, standing, stored }) => {
    if (standing === "identical") return [];
    if (standing === "new" || (stored && choices[file.id] === "replace")) return [file];
    return [{ ...file, id: newId(), name: suffixed(file.name, "(imported)") }];
  });
}

/** This device's settings and recent rolls are kept over the backup's. */
function itemsToWrite({ shelf }: ImportPlan, choices: Record<string, Choice>): ShelfItem[] {
  return shelf.flatMap(({ item, standing }) => {
    if (standing === "new") return [item];
    if (standing === "identical" || !isNamed(item)) return [];
    if (choices[shelfKey(item)] === "replace") return [item];
    return [
      { ...item, id: newId(), value: { ...item.value, name: suffixed(item.value.name, "(imported)") } },
    ];
  });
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

/**
 * All or nothing, in one transaction. The plan is made again inside it, since another window may have
 * played since the preview. `choices` is keyed by a sheet's id or a shelf item's key; the default keeps both.
 */
export const applyImport = (
  games: Games,
  backup: Backup,
  choices: Record<string, Choice>,
): Promise<Parsed<{ sheets: SheetFile[]; replaced: SheetFile[]; items: ShelfItem[] }>> =>
  writing(async (tx) => {
    const plan = await planIn(tx, games, backup);
    const sheets = sheetsToWrite(plan, choices);
    const replaced = sheetsReplaced(plan, choices);
    const items = itemsToWrite(plan, choices);
    const limit = await overLimit(tx, [...sheets, ...replaced], items);
    if (limit) return rejected(`Satchel holds at most ${limit}. Delete some for good, then import again.`);
    for (const file of [...sheets, ...replaced]) writeSheet(tx, sheetFromFile(games[file.game], file));
    for (const item of items) await writeShelfItem(tx, item);
    return understood({ sheets, replaced, items });
  });
