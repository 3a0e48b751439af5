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
/** Drawn when the database is made, so one that was cleared and made again can be told from the one before. */
const SERIAL_KEY: [string, string] = ["device", "serial"];
const PATIENCE_SECONDS = 5;
/** A commit makes no sound, so a large one is given longer. */
const REQUESTS_A_SECOND = 1000;

export type Reading = IDBPTransaction<Layout, typeof STORES, "readonly" | "readwrite">;
export type Writing = IDBPTransaction<Layout, typeof STORES, "readwrite">;

export const FAULTS = {
  full: "This phone’s storage is full.",
  unavailable: "The browser’s storage cannot be reached.",
  newer: "A newer Satchel has written this data.",
  damaged: "A stored record is damaged.",
};

export type FaultKind = keyof typeof FAULTS;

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
let knownSerial: Promise<unknown> | undefined;
/** How many requests the browser has answered, on any transaction. */
let answers = 0;

/** Fires "dropped" when the browser ends the connection, and "cleared" before any work on an emptied database. */
export const databaseEvents = new EventTarget();

function disconnect(): void {
  connection?.then(
    (database) => database.close(),
    () => {},
  );
  connection = undefined;
}

/**
 * Safari may never answer on a connection that it has lost. This gives up on silence rather than on slowness,
 * and counts ticks, since the clock also runs while the page is busy or frozen.
 */
function unlessSilent<T>(work: Promise<T>): Promise<T> {
  const before = answers;
  let heard = answers;
  let silence = 0;
  return new Promise((resolve, reject) => {
    const ticker = setInterval(() => {
      silence = heard === answers ? silence + 1 : 0;
      heard = answers;
      if (silence < PATIENCE_SECONDS + Math.floor((heard - before) / REQUESTS_A_SECOND)) return;
      clearInterval(ticker);
      reject(new StorageFault("unavailable"));
    }, 1000);
    work.then(resolve, reject).finally(() => clearInterval(ticker));
  });
}

async function connect(): Promise<IDBPDatabase<Layout>> {
  const database = await openDB<Layout>(DATABASE_NAME, 1, {
    upgrade(made, _from, _to, tx) {
      for (const store of STORES) made.createObjectStore(store);
      tx.objectStore("heads").createIndex("playedAt", "playedAt");
      send(tx.objectStore("shelf").put(Math.random(), SERIAL_KEY));
    },
    // Closing the target itself also covers a connection that opened after we gave up on it.
    blocking: (_from, _to, { target }) => (target as IDBDatabase).close(),
    terminated() {
      disconnect();
      databaseEvents.dispatchEvent(new Event("dropped"));
    },
  });
  // A request's success does not bubble, but it can be caught on the way down.
  database.addEventListener("success", () => answers++, true);
  // The first connection has nothing to compare it with, so a launch does not wait for it.
  const serial = database.get("shelf", SERIAL_KEY).then((value) => value ?? "none");
  const known = await knownSerial;
  if (known !== undefined && known !== (await serial)) databaseEvents.dispatchEvent(new Event("cleared"));
  knownSerial = serial.catch(() => known);
  return database;
}

async function attempt<T>(mode: "readonly" | "readwrite", work: (tx: Writing) => Promise<T>): Promise<T> {
  connection ??= unlessSilent(connect());
  const tx = (await connection).transaction(STORES, mode, { durability: "strict" }) as Writing;
  try {
    const [result] = await unlessSilent(Promise.all([work(tx), tx.done]));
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
