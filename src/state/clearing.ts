import { signal } from "@preact/signals";
import { databaseEvents } from "../storage/database.ts";

/** The browser emptied the database while this window was open. */
export const wasCleared = signal(false);

/** Whoever holds something in memory should store it again. */
export const onCleared = (listener: () => void): void => databaseEvents.addEventListener("cleared", listener);

onCleared(() => {
  wasCleared.value = true;
});
