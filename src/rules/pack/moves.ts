import { dispatch, type Handlers, type MoveOf } from "../move.ts";
import { recordOf } from "../records.ts";
import { type HeroTurn } from "./hero-turn.ts";
import { applyRoll, forgetRoll, keepRoll, makeRoll } from "./rolls.ts";
import { addItem, buyItem, countItem, editItem, removeItem, sellItem } from "./stock.ts";
import { useItem, wearItem } from "./use.ts";

const HANDLERS = {
  addItem,
  countItem,
  editItem,
  removeItem,
  buyItem,
  sellItem,
  useItem,
  wearItem,
  applyRoll,
  keepRoll,
  forgetRoll,
  makeRoll,
};

export type HeroMove = MoveOf<typeof HANDLERS>;

/** The moves that every hero has, for a game that plays them `through` its own kind of turn. */
export const heroHandlers = <T>(through: (turn: T, play: (hero: HeroTurn) => string) => string): Handlers =>
  recordOf(
    Object.keys(HANDLERS),
    () => (turn: T, move: HeroMove) => through(turn, (hero) => dispatch(HANDLERS, hero, move)),
  );
