import { signal } from "@preact/signals";
import { databaseEvents, faultOf, type StorageFault } from "../storage/database.ts";

/** Something with changes to store. `save` stores those it has when called. */
export interface Saver {
  readonly unsaved: boolean;
  save(): Promise<void>;
}

const RETRY_MS = 2000;

/** "saved" means that nothing is waiting anywhere. */
export const saveStatus = signal<"saved" | "saving" | StorageFault>("saved");

const queue = new Set<Saver>();
let draining: Promise<void> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

async function drain(): Promise<void> {
  const failures = new Map<Saver, StorageFault>();
  // A saver that is queued again while this runs comes round again.
  for (const saver of queue) {
    queue.delete(saver);
    try {
      await saver.save();
      failures.delete(saver);
    } catch (error) {
      if (!saver.unsaved) continue;
      failures.set(saver, faultOf(error));
      // At once, since a player who taps on keeps this loop going.
      saveStatus.value = faultOf(error);
    }
  }
  draining = undefined;
  const [fault] = failures.values();
  for (const saver of failures.keys()) queue.add(saver);
  if (fault) retry = setTimeout(saveNow, RETRY_MS);
  saveStatus.value = fault ?? "saved";
}

/** Resolves when everything waiting has been stored, or has failed and is set to be tried again. */
export function saveNow(): Promise<void> {
  clearTimeout(retry);
  if (queue.size > 0) draining ??= drain();
  return draining ?? Promise.resolve();
}

export function requestSave(saver: Saver): Promise<void> {
  queue.add(saver);
  if (saver.unsaved && saveStatus.peek() === "saved") saveStatus.value = "saving";
  return saveNow();
}

/** The browser emptied the database while this window was open. */
export const wasCleared = signal(false);

/** Whoever holds something in memory should store it again. */
export const onCleared = (listener: () => void): void => databaseEvents.addEventListener("cleared", listener);

onCleared(() => {
  wasCleared.value = true;
});
