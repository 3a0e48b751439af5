import { type Plain } from "../../rules/edits.ts";
import { suffixed } from "../../rules/words.ts";
import { type Reading, reading } from "../database.ts";
import { type Glance } from "../game.ts";
import { collectionOf, type Games } from "../games.ts";
import { isReadable, readHeads } from "../heads.ts";
import { readRaw } from "../raw-sheet.ts";
import { type Head } from "../sheet.ts";
import { type SheetFile } from "../sheet-file.ts";
import { currentItem, readShelf, type ShelfItem, shelfKey } from "../shelf.ts";
import { updatedBy, wasSent } from "../transfer/sent-sheet.ts";
import { type Backup, fileFromRaw } from "./collect.ts";
import { canonical, holdTheSame } from "./compare.ts";

/** How one thing in a backup stands against this device. An "occupied" id is held by something unreadable. */
export type Match = "new" | "identical" | "differs" | "occupied";

export interface Planned<T> {
  match: Match;
  theirs: T;
  /** What this device has under the same id, if it can be read. */
  yours?: T;
  /** The name under which an earlier import already kept it beside yours. */
  keptAs?: string;
}

export type NamedItem = ShelfItem & { value: { name: string } };

export interface ImportPlan {
  sheets: Planned<SheetFile>[];
  /** Rule sets, creatures and whatever else the games collect. */
  items: (Planned<NamedItem> & { noun: string })[];
  /** The settings and recent rolls of which this device has none. */
  settings: ShelfItem[];
  glanceAt(file: SheetFile): Glance;
}

export const IMPORTED = "(imported)";

const isNamed = (item: ShelfItem): item is NamedItem =>
  typeof (item.value as Plain | null)?.name === "string";

export const withSuffix = (item: NamedItem, suffix: string): NamedItem => ({
  ...item,
  value: { ...item.value, name: suffixed(item.value.name, suffix) },
});

async function planSheet(
  tx: Reading,
  games: Games,
  heads: Head[],
  theirs: SheetFile,
): Promise<Planned<SheetFile>> {
  const raw = await readRaw(tx, theirs.id);
  if (raw.head === undefined) return { theirs, match: "new" };
  const yours = fileFromRaw(games, raw);
  if (yours?.name === theirs.name && holdTheSame(yours, theirs)) return { theirs, match: "identical" };

  if (yours && wasSent(theirs) && !updatedBy(theirs, yours)) return { theirs, match: "identical" };
  // Every copy that an import makes has the `createdAt` of its original.
  const relatives = heads.filter(({ id, createdAt }) => id !== theirs.id && createdAt === theirs.createdAt);
  const copies = await Promise.all(
    relatives.map(async ({ id }) => fileFromRaw(games, await readRaw(tx, id))),
  );
  const keptAs = copies.find((copy) => copy && holdTheSame(copy, theirs))?.name;
  return { theirs, yours, keptAs, match: yours ? "differs" : "occupied" };
}

function planItem(shelf: Map<string, ShelfItem>, theirs: NamedItem): Planned<NamedItem> {
  const yours = shelf.get(shelfKey(theirs));
  if (!yours) return { theirs, match: "new" };
  if (canonical(yours.value) === canonical(theirs.value)) return { theirs, match: "identical" };

  const copy = withSuffix(theirs, IMPORTED).value;
  const isKept = [...shelf.values()].some(
    (item) => isNamed(item) && item.value.name === copy.name && canonical(item.value) === canonical(copy),
  );
  const keptAs = isKept ? copy.name : undefined;
  return isNamed(yours) ? { theirs, yours, keptAs, match: "differs" } : { theirs, keptAs, match: "occupied" };
}

export async function planIn(tx: Reading, games: Games, backup: Backup): Promise<ImportPlan> {
  const heads = (await readHeads(tx)).filter(isReadable);
  const shelf = new Map(
    (await readShelf(tx)).map((item) => [shelfKey(item), currentItem(item, collectionOf(games, item.kind))]),
  );
  return {
    sheets: await Promise.all(backup.sheets.map((file) => planSheet(tx, games, heads, file))),
    items: backup.shelf.flatMap((item) => {
      const noun = collectionOf(games, item.kind)?.noun;
      return noun && isNamed(item) ? { ...planItem(shelf, item), noun } : [];
    }),
    settings: backup.shelf.filter((item) => !isNamed(item) && !shelf.has(shelfKey(item))),
    glanceAt: ({ game, state }) => games[game].glance(state),
  };
}

export const planImport = (games: Games, backup: Backup): Promise<ImportPlan> =>
  reading((tx) => planIn(tx, games, backup));
