import * as v from "valibot";
import { check, counter, moment } from "../storage/schema/basics.ts";
import type { Head } from "../storage/sheet.ts";
import { shelve, shelved } from "./shelf.ts";

/** About an evening's play. */
export const MOVES_BEFORE_REMINDER = 100;

const schema = v.object({ at: v.nullable(moment), upTo: v.array(v.tuple([v.string(), counter])) });

function marks(): v.InferOutput<typeof schema> {
  const checked = check(schema, shelved("device", "backups"));
  return checked.ok ? checked.value : { at: null, upTo: [] };
}

export const lastBackupAt = (): number | null => marks().at;

export function movesNotBackedUp(heads: readonly Head[]): number {
  const upTo = new Map(marks().upTo);
  return heads
    .filter(({ deletedAt }) => deletedAt === null)
    .reduce((moves, { id, nextSeq }) => moves + Math.max(0, nextSeq - (upTo.get(id) ?? 1)), 0);
}

/** Notes that these sheets exist in a file too. `at` is given when the file was made here. */
export function markBackedUp(
  sheets: readonly { id: string; journal: { seq: number }[] }[],
  at?: number,
): void {
  const upTo = new Map(marks().upTo);
  for (const { id, journal } of sheets) upTo.set(id, (journal.at(-1)?.seq ?? 0) + 1);
  shelve("device", "backups", { at: at ?? lastBackupAt(), upTo: [...upTo] });
}
