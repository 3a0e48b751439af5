import { signal } from "@preact/signals";
import { type Session } from "./session.ts";

/** The sheets open in this window, by id. One stays here at least until it is stored. */
export const sessions = signal<ReadonlyMap<string, Session>>(new Map());
