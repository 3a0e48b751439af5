import { reading } from "./database.ts";
import { FORMAT } from "./format.ts";
import { check } from "./schema/basics.ts";
import { type Head, head } from "./sheet.ts";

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

export const readSummaries = (): Promise<Summary[]> =>
  reading(async (tx) => {
    const heads = tx.objectStore("heads");
    const [ids, records] = await Promise.all([heads.getAllKeys(), heads.getAll()]);
    return ids.map((id, place) => summarise(id, records[place]));
  });

export const readLastPlayed = (): Promise<Head | undefined> =>
  reading(async (tx) => {
    let cursor = await tx.objectStore("heads").index("playedAt").openCursor(null, "prev");
    for (; cursor; cursor = await cursor.continue()) {
      const summary = summarise(cursor.primaryKey, cursor.value);
      if (isReadable(summary) && summary.deletedAt === null) return summary;
    }
    return undefined;
  });
