import type { Rules } from "../../rules/move.ts";
import type { Page } from "../../rules/pages.ts";
import type { Schema } from "../schema/basics.ts";
import type { GameId, Glance } from "../sheet.ts";

/** What storage and the move path need to know of a game. */
export interface Game<S extends object = object, P extends Page = Page, M = unknown> {
  rules: Rules<S, P, M>;
  state: Schema<S>;
  /** Any of the state's fields, as an undo step holds them. */
  fields: Schema<Partial<S>>;
  page: Schema<P>;
  glance(state: S): Glance;
}

const LOADERS = {
  quest: async () => (await import("./quest.ts")).quest,
  aq: async () => (await import("./aq.ts")).aq,
} satisfies Record<GameId, unknown>;

/** A sheet's `game` says which types it holds, and its schema checks that it does. */
export const loadGame = (id: GameId): Promise<Game> => LOADERS[id]() as Promise<unknown> as Promise<Game>;
