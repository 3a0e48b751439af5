import { type Reading, reading } from "./database.ts";
import { FORMAT } from "./format.ts";
import { check } from "./schema/basics.ts";
import { type Head, head } from "./sheet.ts";
import type { ShelfItem } from "./shelf.ts";

/** A sheet that this build cannot read. It is kept as it is. */
export interface Unreadable {
  id: string;
  name: string | undefined;
  problem: "damaged" | "newer";
}

export type Summary = Head | Unreadable;

export const isReadable = (summary: Summary): summary is Head => !("problem" in summary);

export function summarise(id: string, record: unknown): Summary {
  const { format, name } = (record ?? {}) as { format?: unknown; name?: unknown };
  const newer = typeof format === "number" && format > FORMAT;
  const checked = check(head, record);
  if (checked.ok && checked.value.id === id && Number.isInteger(format) && !newer) return checked.value;
  return { id, name: typeof name === "string" ? name : undefined, problem: newer ? "newer" : "damaged" };
}

export async function summariesIn(tx: Reading): Promise<Summary[]> {
  const heads = tx.objectStore("heads");
  const [ids, records] = await Promise.all([heads.getAllKeys(), heads.getAll()]);
  return ids.map((id, place) => summarise(id, records[place]));
}

/** The shelf item that holds the id of the sheet last on screen. */
export const LAST_OPENED: [kind: string, id: string] = ["device", "lastOpened"];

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
