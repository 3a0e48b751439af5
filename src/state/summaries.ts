import { computed, signal } from "@preact/signals";
import { faultOf, reading, type StorageFault } from "../storage/database.ts";
import { type Head } from "../storage/sheet.ts";
import { readSheetToResume, summariesIn } from "../storage/sheet-list.ts";
import { isReadable, type Summary } from "../storage/summary.ts";
import { sessions } from "./sessions.ts";

const stored = signal<Summary[]>([]);

/** A failed read is never shown as an empty list. */
export const summariesStatus = signal<"unread" | "read" | StorageFault>("unread");

export async function refreshSummaries(): Promise<void> {
  try {
    stored.value = await reading(summariesIn);
    summariesStatus.value = "read";
  } catch (error) {
    summariesStatus.value = faultOf(error);
  }
}

/** What is stored, overlaid with the sheets open here, which may be ahead of it. */
export const summaries = computed<Summary[]>(() => {
  const open = [...sessions.value.values()]
    .filter(({ erased }) => !erased.value)
    .map(({ sheet }) => sheet.value.head);
  return [...new Map([...stored.value, ...open].map((summary) => [summary.id, summary])).values()];
});

/** Home says so if storage cannot be read, so here that is just no sheet to return to. */
export const sheetToResume = (): Promise<Head | undefined> => readSheetToResume().catch(() => undefined);

/** Last played first. A time still to come is a wrong clock's, and says nothing of when that was. */
export const heads = computed<Head[]>(() => {
  const now = Date.now();
  const lately = ({ playedAt }: Head): number => (playedAt > now ? 0 : playedAt);
  return summaries.value
    .filter(isReadable)
    .sort((a, b) => lately(b) - lately(a) || b.createdAt - a.createdAt);
});
