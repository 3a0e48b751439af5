import { type AnyMove, type Position, type Rules } from "../rules/move.ts";
import { type Page, type Pages } from "../rules/pages.ts";
import { type Parsed } from "../rules/parsed.ts";
import { type Renumbering, type Side, type Wording } from "../rules/wordings.ts";
import { figure, joined } from "../rules/words.ts";
import { type Migrations } from "./migration.ts";
import { type Schema } from "./schema/basics.ts";

/** What Home shows of a sheet, so that it need not load the sheet or its game. */
export interface Glance {
  /** The game or book first, then how things stand. */
  facts: string[];
  /** For a hero whose story is over. */
  ending?: "dead" | "victory";
  /** For a sheet that has a hero. */
  life?: { name: string; value: number; max: number };
  /** For a sheet that stands on Home as a cover. */
  book?: BookGlance;
}

export interface BookGlance {
  /** An older head has only the name. */
  id?: string;
  name: string;
  /** For a book of the player's own. */
  cover?: string;
  colour?: string;
  attempt: number;
  /** In any attempt. */
  isWon: boolean;
  /** The id of the sheet that its hero came from, or "" if they began here. Nothing if that was not kept. */
  from?: string;
}

/** As one line, where copies must be told apart. */
export const describeGlance = ({ facts, life }: Glance): string =>
  joined([...facts, life && `${life.name} ${figure(life.value)}/${figure(life.max)}`]);

/** A kind of thing that players write themselves and keep on the shelf, such as a rule set. */
export interface Collection<T extends { name: string } = { name: string }> {
  kind: string;
  noun: string;
  /** What a player calls those of its fields whose names do not say. */
  words: Record<string, string>;
  /** For a kind that fills up with play: what there is before any. */
  blank?: T;
  schema: Schema<T>;
  /** Its items fill each other's gaps, so one that arrives is added rather than taken as a later edition. */
  isPooled?: true;
  /** For a kind that is published in editions. */
  isEarlier?(one: T, other: T): boolean;
  migrations?: Migrations;
}

/** A kind of file, other than a backup, that holds one item of a game's collections. */
export interface ItemFile {
  /** What the text of one has in it, even if it is damaged. */
  mark: RegExp;
  parse(text: string): Promise<Parsed<{ kind: string; id: string; value: unknown }>>;
}

export interface GameMigrations {
  state?: Migrations;
  page?: Migrations;
}

export interface Caution<M = AnyMove> {
  text: string;
  /** The gift cannot be taken while this stands. */
  blocks?: true;
  remedy?: { name: string; move: M };
}

/** How a game's sheets take what another phone gives them. */
export interface GiftRules<S = object, M = AnyMove, T = unknown> {
  /** As in "It needs an AQ character". */
  takenBy: string;
  schema: Schema<T>;
  describe(what: T): string;
  /** As much of it as a sheet with this state has yet to take, if any. */
  untaken(state: S, id: string, what: T): T | undefined;
  /** If it would take the place of something that the sheet has, how the two differ. */
  differences(state: S, what: T): string[];
  /** What the player should settle before taking it. */
  cautions(state: S, what: T): Caution<M>[];
  /** What it adds to the sheet's notes. */
  notes(id: string, what: T): { id: string; title: string; text: string }[];
  /** The move that takes it. */
  move(id: string, what: T): M;
  migrations?: Migrations;
}

/** A move's taking something out was meant, and other copies should follow. */
export interface Correcting {
  renumbering?: Renumbering;
}

/** How two copies that have parted become one. Whatever is not among the wordings is that of the copy that goes on. */
export interface Joining<S extends object = object, P extends Page = Page, M = AnyMove> {
  /** As in "The maps are united". */
  promise: string;
  /** Those of the state, and of the pages with these keys. */
  wordingsIn(position: Position<S, P>, keys: readonly string[]): Wording[];
  /** Nothing for a move that only winds play back. Without this, every move corrects whatever it takes out. */
  correcting?(move: M): Correcting | undefined;
  join(chosen: Side<S, P>, other: Side<S, P>): Position<S, P>;
}

/** What storage and the move path need to know of a game. */
export interface Game<S extends object = object, P extends Page = Page, M = AnyMove> {
  rules: Rules<S, P, M>;
  state: Schema<S>;
  page: Schema<P>;
  glance(state: S, pages: Pages<P>): Glance;
  migrations?: GameMigrations;
  joining: Joining<S, P, M>;
  gifts?: GiftRules<S, M>;
  collections: readonly Collection[];
  itemFile?: ItemFile;
}

const ENDS = ["th", "st", "nd", "rd"];

/** "Won", or "3rd try". */
export const describeStanding = ({ isWon, attempt }: BookGlance): string =>
  isWon ? "Won" : `${attempt}${(Math.floor(attempt / 10) % 10 !== 1 && ENDS[attempt % 10]) || "th"} try`;
