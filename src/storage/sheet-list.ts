import { type Reading, reading } from "./database.ts";
import { type Head } from "./sheet.ts";
import { LAST_OPENED, type ShelfItem } from "./shelf.ts";
import { isReadable, type Summary, summarise } from "./summary.ts";

export async function summariesIn(tx: Reading): Promise<Summary[]> {
  const heads = tx.objectStore("heads");
  const [ids, records] = await Promise.all([heads.getAllKeys(), heads.getAll()]);
  return ids.map((id, place) => summarise(id, records[place]));
}

function playable(id: string, record: unknown): Head | undefined {
  const summary = summarise(id, record);
  return isReadable(summary) && summary.deletedAt === null ? summary : undefined;
}

/** The sheet last opened. Until one has been, as after an import or an update from format 1, the one last played. */
export const readSheetToResume = (): Promise<Head | undefined> =>
  reading(async (tx) => {
    const heads = tx.objectStore("heads");
    const opened = ((await tx.objectStore("shelf").get(LAST_OPENED)) as ShelfItem | undefined)?.value;
    if (typeof opened === "string") return playable(opened, await heads.get(opened));

    // A time still to come is a wrong clock's, and one before the sheet was made is its original's.
    let cursor = await heads.index("playedAt").openCursor(IDBKeyRange.upperBound(Date.now()), "prev");
    for (; cursor; cursor = await cursor.continue()) {
      const played = playable(cursor.primaryKey, cursor.value);
      if (played && played.playedAt >= played.createdAt) return played;
    }
    return undefined;
  });
