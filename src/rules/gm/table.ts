import { type GiftPart } from "../aq/combat/gifts.ts";
import { type Adventurer } from "../aq/combat/model/combatant.ts";
import { type Creature } from "../aq/combat/model/creature.ts";
import { type CombatContext, newScene, type Scene } from "../aq/combat/model/scene.ts";
import { type Who } from "../aq/core/effect.ts";
import { type Skill } from "../aq/core/skill.ts";
import { type Context, type Position } from "../move.ts";
import { refuse } from "../refusal.ts";
import { type PlayHistory } from "../versions.ts";

export interface CardSource {
  sheet: string;
  at: number;
  /** What all copies of that sheet share, and how far this one had been played. Format 2 had neither. */
  origin?: string;
  play?: PlayHistory;
}

/** A character as the GM last heard of them. The player's own sheet is the true one. */
export interface Card extends Adventurer {
  name: string;
  emblem?: string;
  skills: Skill[];
  stacked: boolean;
  /** The sheet that it was taken from, and when. A card that was typed has none. */
  from?: CardSource;
}

/** Something for a player to put on their own sheet. */
export interface TableGift {
  id: number;
  /** Null for the whole party. */
  to: number | null;
  what: GiftPart;
  /** When it happened and who did it, which tell it from one like it that was undone. */
  origin?: { clock: number; by: Who };
  handed?: true;
}

export interface Table extends Scene<Card[]> {
  /** Those who have acted in this round. */
  acted: number[];
  /** Characters who have fled this melee, or have yet to join it. */
  away: number[];
  results: TableGift[];
  /** The encounters in this melee, for their notes. */
  running?: number[];
}

export interface Encounter {
  kind: "encounter";
  number: number;
  name: string;
  notes: string;
  groups: { creature: Creature; count: number }[];
}

export type TableContext = Context<Table, Encounter> & Pick<CombatContext, "witness">;

export const TABLE_LIMITS = { party: 20, encounters: 200, results: 200, notes: 5000 } as const;

export const newTable = (): Position<Table, Encounter> => ({
  state: { ...newScene<Card[]>([]), acted: [], away: [], results: [] },
  pages: {},
});

export const cardIn = ({ party }: Table, who: number): Card =>
  party.find(({ id }) => id === who) ?? refuse("missing", "That character has left the party.");

export const waitingFor = ({ results }: Table, who: number): TableGift[] =>
  results.filter(({ to, handed }) => to === who && !handed);

/** Combat works on the scene alone, and never on a page. */
export const combatContext = (context: TableContext): CombatContext => context as object as CombatContext;
