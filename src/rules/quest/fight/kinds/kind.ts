import { type Marks, rollTotal } from "../../../dice/roll.ts";
import { type Tone } from "../../../narrator.ts";
import { type RuleSet } from "../../rule-set.ts";
import { type Enemy, type Fight } from "../../state.ts";
import { type Chance, type Thrown } from "../chance.ts";
import { type FightContext, type Harm, type RoundState } from "../context.ts";
import { enemyName } from "../sides.ts";
import { type Term } from "../terms.ts";

export interface Blow {
  to: "ours" | "theirs" | "stock";
  place: number;
  harm: Harm;
  /** A test of luck may still change it. */
  testable?: boolean;
  /** What its victim will lose in each later round. */
  poison?: number;
}

/** A blow as it came out. */
export interface Landed {
  amount: number;
  /** How that is made up, in brackets, if it is more than one figure. */
  working: string;
  isOut: boolean;
}

export interface Sentence {
  text: string;
  headline?: string;
  tone?: Tone;
}

/** One sentence's worth of a round. */
export interface RoundEvent {
  dice: Thrown[];
  blows: Blow[];
  /** Only a round with real dice is told. */
  tell(...landed: Landed[]): Sentence;
  /** The round cannot go on until the player has looked this up. */
  lookup?: NonNullable<Fight["lookup"]>;
}

/** A part of a round, with how things stood at the start of that round and how they stand now. */
export interface FightTurn {
  context: FightContext;
  start: RoundState;
  now: RoundState;
  number: number;
  /** Whether a blow is sure to beat an enemy. The odds cannot say, as they play one turn for any life. */
  beats?(blow: Blow): boolean;
}

/** A kind of fight. Its `play` is pure, and is all that both the roll and the odds know of it. */
export interface FightKind {
  /** How a round goes, in a sentence. */
  hint: string;
  /** Each side's dice make a total, and the two are compared. */
  compares?: true;
  /** What the player's modifier is added to. */
  rollName?(rules: RuleSet): string;
  /** Which of an enemy's two figures it needs. */
  figures: readonly ("skill" | "life")[];
  /** What the story may change. */
  allows: readonly ("damage" | "together" | "allies" | "first")[];
  terms: readonly Term[];
  /** A round of it is played by the one who flees, and only they are hurt. */
  evades?: true;
  turns(context: FightContext): number;
  /** Whatever `play` reads of a round state, besides the round and who is still up. */
  sees?(turn: FightTurn): unknown;
  play(turn: FightTurn, chance: Chance): RoundEvent[];
  /**
   * For a kind whose rounds can go many ways: no more wounds than this fall on the first of the player's side in the
   * next one, if none is over `wound`. A wound that is doubled counts as two.
   */
  mostWounds?(context: FightContext, wound: number): number;
  /** In its place, for a kind whose wounds have no one size. */
  mostLoss?(context: FightContext): number;
  /** What the player should know before a round, besides the odds. */
  preview?(context: FightContext): string;
}

export const theirName = ({ fight }: FightContext, place: number): string =>
  enemyName(fight, fight.enemies[place] as Enemy);

export const ourName = ({ ours }: FightContext, place: number): string => ours[place]?.name ?? "you";

/** Whose dice they are. The player's own have no owner. */
export const theirMarks = (context: FightContext, place: number): Marks => ({
  owner: { name: theirName(context, place), seat: place + 1 },
});

export const ourMarks = (context: FightContext, place: number): Marks =>
  context.ours[place]?.isYou ? {} : { owner: { name: ourName(context, place), seat: 0 } };

export const totalIn = ({ roll }: Thrown): number => (roll ? rollTotal(roll) : 0);
