import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

/** Values are `unknown` because a record is trusted only once it has been checked. */
interface Layout extends DBSchema {
  heads: { key: string; value: unknown; indexes: { playedAt: number } };
  states: { key: string; value: unknown };
  notes: { key: string; value: unknown };
  pages: { key: [sheet: string, page: string]; value: unknown };
  steps: { key: [sheet: string, seq: number]; value: unknown };
  journal: { key: [sheet: string, seq: number]; value: unknown };
  shelf: { key: [kind: string, id: string]; value: unknown };
}

export const DATABASE_NAME = "satchel-character-sheets";
const STORES = ["heads", "states", "notes", "pages", "steps", "journal", "shelf"] as const;
/** Safari has been known never to answer an open request. */
const OPEN_PATIENCE_MS = 5000;

export type Reading = IDBPTransaction<Layout, typeof STORES, "readonly" | "readwrite">;
export type Writing = IDBPTransaction<Layout, typeof STORES, "readwrite">;

export type FaultKind = "full" | "unavailable" | "newer" | "damaged";

export class StorageFault extends Error {
  readonly kind: FaultKind;
  constructor(kind: FaultKind, detail = "") {
    super(detail);
    this.kind = kind;
  }
}

export function faultOf(error: unknown): StorageFault {
  if (error instanceof StorageFault) return error;
  const { name, message } = (error ?? {}) as Partial<Error>;
  if (name === "QuotaExceededError") return new StorageFault("full", message);
  return new StorageFault(name === "VersionError" ? "newer" : "unavailable", message);
}

let connection: Promise<IDBPDatabase<Layout>> | undefined;

export function disconnect(): void {
  connection?.then(
    (database) => database.close(),
    () => {},
  );
  connection = undefined;
}

const connect = (): Promise<IDBPDatabase<Layout>> =>
  new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new StorageFault("unavailable", "The database did not open."));
    const opening = openDB<Layout>(DATABASE_NAME, 1, {
      upgrade(database) {
        for (const store of STORES) {
          if (store === "heads") database.createObjectStore(store).createIndex("playedAt", "playedAt");
          else database.createObjectStore(store);
        }
      },
      blocked: giveUp,
      // Closing the target itself also covers a connection that opened after we gave up on it.
      blocking: (_from, _to, { target }) => (target as IDBDatabase).close(),
      terminated: disconnect,
    });
    const timer = setTimeout(giveUp, OPEN_PATIENCE_MS);
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });

async function attempt<T>(mode: "readonly" | "readwrite", work: (tx: Writing) => Promise<T>): Promise<T> {
  connection ??= connect();
  const tx = (await connection).transaction(STORES, mode, { durability: "strict" }) as Writing;
  try {
    const [result] = await Promise.all([work(tx), tx.done]);
    return result;
  } catch (error) {
    try {
      tx.abort();
    } catch {
      // It had ended already.
    }
    throw tx.error?.name === "QuotaExceededError" ? tx.error : error;
  }
}

/** Safari drops connections in the background, so a failure gets one more try on a new one. */
async function transact<T>(mode: "readonly" | "readwrite", work: (tx: Writing) => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt(mode, work);
    } catch (error) {
      disconnect();
      if (tries === 2 || error instanceof StorageFault) throw faultOf(error);
    }
  }
}

/** `work` may await nothing but requests on `tx`, and must be safe to run twice. */
export const reading = <T>(work: (tx: Reading) => Promise<T>): Promise<T> => transact("readonly", work);
export const writing = <T>(work: (tx: Writing) => Promise<T>): Promise<T> => transact("readwrite", work);

/** A failed request aborts its transaction, whose `done` reports it. Nothing else need wait on it. */
export function send(request: Promise<unknown>): void {
  request.catch(() => {});
}

export const keysOf = (sheet: string): IDBKeyRange => IDBKeyRange.bound([sheet], [sheet, []]);
