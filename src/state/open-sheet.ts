import { reading, StorageFault } from "../storage/database.ts";
import { FORMAT } from "../storage/format.ts";
import { loadGame } from "../storage/games.ts";
import { readSheet, readStamp } from "../storage/sheet-reader.ts";
import { isReadable, LAST_OPENED, summarise } from "../storage/summaries.ts";
import { onCleared } from "./clearing.ts";
import { requestSave } from "./saving.ts";
import { Session } from "./session.ts";
import { sessions } from "./sessions.ts";
import { shelve, shelved } from "./shelf.ts";
import { onNews } from "./windows.ts";

export function register(id: string, session: Session): Session {
  sessions.value = new Map(sessions.value).set(id, session);
  return session;
}

onNews((news) => {
  for (const [id, session] of sessions.peek()) {
    if (news === "everything" || (news !== "shelf" && news.sheet === id)) void requestSave(session);
  }
});

onCleared(() => {
  for (const session of sessions.peek().values()) session.storeAgain();
});

/** Resolves to nothing if there is no such sheet, and rejects with a `StorageFault` if it cannot be read. */
export async function openSheet(id: string): Promise<Session | undefined> {
  const open = sessions.peek().get(id);
  if (open) return open;
  const record = await reading((tx) => readStamp(tx, id));
  if (record === undefined) return undefined;
  const summary = summarise(id, record);
  if (!isReadable(summary)) throw new StorageFault(summary.problem, "Its summary cannot be read.");
  const current = await loadGame(summary.game);
  const game =
    record.format === FORMAT
      ? current
      : await (await import("../storage/sheet-migration.ts")).withMigrations(current);
  const stored = await reading(async (tx) => {
    const stamp = await readStamp(tx, id);
    return (
      stamp && { sheet: await readSheet(tx, game, id, stamp), revision: stamp.revision, format: stamp.format }
    );
  });
  if (!stored) return undefined;
  const session = sessions.peek().get(id) ?? register(id, new Session(game, stored.sheet, stored));
  if (stored.format !== FORMAT) void requestSave(session);
  return session;
}

/** Makes this the sheet that the next launch returns to, without a write if it already is. */
export function markOpened(id: string): void {
  if (shelved(...LAST_OPENED) !== id) shelve(...LAST_OPENED, id);
}
