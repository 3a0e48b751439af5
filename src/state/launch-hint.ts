import { orNothing } from "../storage/migration.ts";

/** Which sheet a launch will probably return to, known without waiting for the database, which has the last word. */
export const HINT_KEY = "satchel-last-opened";

export const leaveHint = (game: string, id: string): void =>
  orNothing(() => localStorage.setItem(HINT_KEY, `${game}/${id}`));

export const readHint = (): string[] =>
  orNothing(() => localStorage.getItem(HINT_KEY)?.split(/\/(.*)/s)) ?? [];
