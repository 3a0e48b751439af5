import { type Rules } from "../rules/move.ts";
import { type Page } from "../rules/pages.ts";
import { type Migrations } from "./migration.ts";
import { type Schema } from "./schema/basics.ts";

/** What Home shows of a sheet, so that it need not load the sheet or its game. */
export interface Glance {
  /** The game or book first, then how things stand. */
  facts: string[];
  /** The keys of the pages that the sheet shows as it opens. */
  inView?: string[];
  life: { name: string; value: number; max: number };
}

/** A kind of thing that players write themselves and keep on the shelf, such as a rule set. */
export interface Collection<T extends { name: string } = { name: string }> {
  kind: string;
  noun: string;
  schema: Schema<T>;
  migrations?: Migrations;
}

export interface GameMigrations {
  state?: Migrations;
  page?: Migrations;
  /** The field in which a page keeps part of an earlier state, as a bookmark does, and which part that is. */
  snapshot?: { field: string; of(state: never): object };
}

/** A game that takes gifts has a move `receive`, with a gift's `id` and `what`. */
export interface GiftRules<T = unknown> {
  schema: Schema<T>;
  describe(what: T): string;
  /** As much of it as a sheet with this state has yet to take, if any. */
  untaken(state: never, id: string, what: T): T | undefined;
  migrations?: Migrations;
}

/** The records of a sheet that a format can change, unchecked. */
export interface Records {
  state: unknown;
  pages: unknown[];
  notes: unknown;
  steps: unknown[];
  undone: number;
}

/** What storage and the move path need to know of a game. */
export interface Game<S extends object = object, P extends Page = Page, M = unknown> {
  /** At least its commonest moves. */
  rules: Rules<S, P, M>;
  /** For a game whose other moves load when one is first made. */
  loadAllRules?(): Promise<Rules<S, P, M>>;
  state: Schema<S>;
  page: Schema<P>;
  glance(state: S): Glance;
  /** Few launches need these, so they load apart. */
  loadMigrations(): Promise<GameMigrations>;
  loadGifts?(): Promise<GiftRules>;
  /** Added by `withMigrations`. */
  migrate?(records: Records, format: number): Records;
  collections: readonly Collection[];
}
