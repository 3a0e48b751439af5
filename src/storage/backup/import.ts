import { isSame } from "../../rules/edits.ts";
import { type Parsed, rejected, understood } from "../../rules/parsed.ts";
import { figure } from "../../rules/words.ts";
import { type Reading, reading, type Writing, writing } from "../database.ts";
import { type Game } from "../game.ts";
import { collectionOf, type Games } from "../games.ts";
import { notes } from "../notes.ts";
import { check } from "../schema/basics.ts";
import { STORAGE_LIMITS } from "../sheet.ts";
import { writeSheet } from "../sheet-writer.ts";
import { currentItem, readShelf, type ShelfItem, shelfKey, writeShelfItem } from "../shelf.ts";
import { type Backup } from "./collect.ts";
import { isNamed, itemsToWrite, type NamedItem, type PlannedItem, planItems } from "./items.ts";
import { importOf, type PlannedSheet, planSheets, type SheetChoice, type SheetImport } from "./sheets.ts";

export interface ImportPlan {
  sheets: (PlannedSheet & { game: Game })[];
  items: PlannedItem[];
  /** The settings and recent rolls of which this device has none. */
  settings: ShelfItem[];
}

/** By a sheet's id or a shelf item's key. Where there is none, the usual one stands. */
export type Choices = Record<string, SheetChoice | "replace">;

async function planIn(tx: Reading, games: Games, backup: Backup, at: number): Promise<ImportPlan> {
  const sheets = await planSheets(tx, games, backup.sheets, at);
  const shelf = (await readShelf(tx)).map((item) => currentItem(item, collectionOf(games, item.kind)));
  const held = new Set(shelf.map(shelfKey));
  return {
    sheets: sheets.map((planned) => ({ ...planned, game: games[planned.theirs.head.game] })),
    items: planItems(games, shelf, backup.shelf),
    settings: backup.shelf.filter((item) => !isNamed(item) && !held.has(shelfKey(item))),
  };
}

export const planImport = (games: Games, backup: Backup): Promise<ImportPlan> =>
  reading((tx) => planIn(tx, games, backup, Date.now()));

async function overLimit(tx: Writing, added: number, items: ShelfItem[]): Promise<string | undefined> {
  const shelf = new Set(
    [...(await readShelf(tx)), ...items].filter(({ kind }) => kind !== "device").map(shelfKey),
  );
  if ((await tx.objectStore("heads").count()) + added > STORAGE_LIMITS.sheets)
    return `${figure(STORAGE_LIMITS.sheets)} sheets`;
  return shelf.size > STORAGE_LIMITS.shelfItems
    ? `${figure(STORAGE_LIMITS.shelfItems)} rule sets and creatures`
    : undefined;
}

export interface Imported {
  sheets: (SheetImport & Pick<PlannedSheet, "match">)[];
  /** For each rule set or creature that was taken, it and any that it replaced. */
  items: NamedItem[][];
}

/** All or nothing. The plan is made again inside the transaction, since another window may have played meanwhile. */
export const applyImport = (games: Games, backup: Backup, choices: Choices): Promise<Parsed<Imported>> =>
  writing(async (tx) => {
    const at = Date.now();
    const plan = await planIn(tx, games, backup, at);
    const sheets: Imported["sheets"] = [];
    for (const { game, ...planned } of plan.sheets) {
      const { id, name } = planned.theirs.head;
      const taken = importOf(game, planned, choices[id], at);
      if (!taken.ok) return rejected(`“${name}”: ${taken.message}`);
      if (taken.value.changed && !check(notes, taken.value.changed.notes).ok)
        return rejected(
          `The notes of “${name}” and yours are too many or too long together. Shorten some first.`,
        );
      sheets.push({ ...taken.value, match: planned.match });
    }
    const items = plan.items
      .map((item) => itemsToWrite(item, choices[shelfKey(item.theirs)]))
      .filter(({ length }) => length > 0);
    const shelf = [...items.flat(), ...plan.settings];
    const limit = await overLimit(tx, sheets.filter(({ added }) => added).length, shelf);
    if (limit) return rejected(`Satchel holds at most ${limit}. Delete some for good, then import again.`);

    for (const { added, changed, match } of sheets) {
      if (added) writeSheet(tx, added);
      if (changed && !isSame(changed, match?.yours))
        writeSheet(tx, changed, match?.isCurrent ? match.yours : undefined);
    }
    for (const item of shelf) await writeShelfItem(tx, item);
    return understood({ sheets, items });
  });
