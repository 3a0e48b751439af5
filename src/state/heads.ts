import { computed, signal } from "@preact/signals";
import { faultOf, reading, type StorageFault } from "../storage/database.ts";
import { type AnyHead, isReadable, readHeads, readSheetToResume } from "../storage/heads.ts";
import { orNothing } from "../storage/migration.ts";
import { type Head } from "../storage/sheet.ts";
import { sessions } from "./sessions.ts";

const stored = signal<AnyHead[]>([]);

/** A failed read is never shown as an empty list. */
export const headsStatus = signal<"unread" | "read" | StorageFault>("unread");

export async function refreshHeads(): Promise<void> {
  try {
    stored.value = await reading(readHeads);
    headsStatus.value = "read";
  } catch (error) {
    headsStatus.value = faultOf(error);
  }
}

/** What is stored, overlaid with the sheets open here, which may be ahead of it. */
export const allHeads = computed<AnyHead[]>(() => {
  const open = [...sessions.value.values()]
    .filter(({ erased }) => !erased.value)
    .map(({ sheet }) => sheet.value.head);
  return [...new Map([...stored.value, ...open].map((head) => [head.id, head])).values()];
});

/** Home says so if storage cannot be read, so here that is just no sheet to return to. */
export const sheetToResume = (): Promise<Head | undefined> => readSheetToResume().catch(() => undefined);

/** Last played first. A time still to come is a wrong clock's, and says nothing of when that was. */
export const heads = computed<Head[]>(() => {
  const now = Date.now();
  const lately = ({ playedAt }: Head): number => (playedAt > now ? 0 : playedAt);
  return allHeads.value.filter(isReadable).sort((a, b) => lately(b) - lately(a) || b.createdAt - a.createdAt);
});

/** Which sheet a launch will probably return to, known without waiting for the database, which has the last word. */
const HINT_KEY = "satchel-last-opened";

export const leaveHint = (game: string, id: string): void =>
  orNothing(() => localStorage.setItem(HINT_KEY, `${game}/${id}`));

export const readHint = (): string[] =>
  orNothing(() => localStorage.getItem(HINT_KEY)?.split(/\/(.*)/s)) ?? [];
