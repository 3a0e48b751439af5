import { type ComponentType } from "preact";
import { type Game } from "../storage/game.ts";
import { type GameId, type GameOf } from "../storage/games.ts";
import { type Sheet } from "../storage/sheet.ts";
import { type EmblemName } from "./controls/emblems.ts";
import { type Lazy } from "./shell/lazy.tsx";

type SheetOf<G> = G extends Game<infer S, infer P, infer _Move> ? Sheet<S, P> : never;

/** What the shell needs to know of a game. Home loads this, so whatever is large in it must be lazy. */
export interface GameScreens<G extends GameId = GameId> {
  /** As in "New Quest Sheet". */
  noun: string;
  /** Under its button on Home. One that few players want has none, and a quiet button. */
  purpose?: string;
  /** For a sheet whose player has not chosen one. */
  emblem: EmblemName;
  /** The name of the button that prints one blank. */
  blank?: string;
  New: ComponentType;
  Play: Lazy<{ id: string; tab: string | undefined }>;
  /** Without a sheet, a blank one. A game may know a `part` of one that prints alone. */
  Paper: ComponentType<{ sheet?: SheetOf<GameOf<G>>; part?: string }>;
  /** What an open sheet adds to its options. */
  Options?: Lazy<{ session: never }>;
  /** Its own buttons among the rules in Settings. */
  settings?: readonly { name: string; open(): unknown }[];
}
