import { signal } from "@preact/signals";

/** Why the last tap did nothing. It shows where the tap was, until the next one. */
export const notice = signal<string | undefined>();
