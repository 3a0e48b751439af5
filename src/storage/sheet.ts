import * as v from "valibot";
import { type Change, type Position } from "../rules/move.ts";
import { type Line } from "../rules/narrator.ts";
import { type Page } from "../rules/pages.ts";
import { type Glance } from "./game.ts";
import { GAME_IDS, type GameId } from "./games.ts";
import { type Note } from "./notes.ts";
import { counter, emblem, id, moment, name, type Schema } from "./schema/basics.ts";

export const STORAGE_LIMITS = {
  sheets: 1000,
  shelfItems: 1000,
  undoSteps: 200,
  /** Less than `fileBytes`, so that any one sheet fits in a backup. */
  sheetBytes: 90_000_000,
  fileBytes: 100_000_000,
} as const;

export interface Identity {
  id: string;
  game: GameId;
  name: string;

  emblem?: string;
  createdAt: number;
  playedAt: number;
  deletedAt: number | null;
  /** How many of the last undo steps are undone, and so can be redone. */
  undone: number;
}

/** What a player can change of a sheet without a move. */
export type HeadChanges = Partial<Pick<Identity, "name" | "emblem" | "deletedAt">>;

/** A sheet's identity, and what is worked out from its other records. */
export interface Head extends Identity {
  glance: Glance;
  nextSeq: number;
  /** About how large its backup would be. */
  bytes: number;
}

/** The journal only grows: undoing a move adds an entry that points at it. */
export interface JournalEntry {
  seq: number;
  at: number;
  lines: Line[];
  undoes?: number;
  redoes?: number;
  /** The sheet came from another phone, having seen these moves. */
  arrived?: Lineage;
}

/** The last move of each copy of a sheet. */
export type Lineage = Record<string, { seq: number; at: number }>;

/** `seq` is that of the move's journal entry. `id` tells the move from another window's at the same place. */
export interface Step extends Change {
  seq: number;
  id: string;
}

/** A sheet in memory: all of it, except that `journal` may hold only the latest entries. */
export interface Sheet<S extends object = object, P extends Page = Page> extends Position<S, P> {
  head: Head;
  notes: Note[];
  steps: Step[];
  journal: JournalEntry[];
}

export const identityFields = {
  id,
  game: v.picklist(GAME_IDS),
  name,
  emblem,
  createdAt: moment,
  playedAt: moment,
  deletedAt: v.nullable(moment),
  undone: counter,
};

export const head: Schema<Head> = v.object({
  ...identityFields,
  glance: v.object({
    facts: v.array(v.string()),

    life: v.optional(v.object({ name, value: v.number(), max: v.number() })),
  }),
  nextSeq: counter,
  bytes: counter,
});

/** Not `randomUUID`, which plain http lacks. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36).padStart(7, "0")).join(
    "",
  );

const encoder = new TextEncoder();
export const bytesOf = (data: unknown): number => encoder.encode(JSON.stringify(data)).length;
