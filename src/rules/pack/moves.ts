import { dispatch, type Handlers, type MoveOf } from "../move.ts";
import { recordOf } from "../records.ts";
import { type HeroContext } from "./hero.ts";
import { applyRoll, forgetRoll, keepRoll, makeRoll } from "./rolls.ts";
import { addItem, buyItem, countItem, editItem, pickUp, removeItem, sellItem } from "./stock.ts";
import { rereadItem, takeEntries } from "./take.ts";
import { useItem, wearItem } from "./use.ts";

const HANDLERS = {
  takeEntries,
  rereadItem,
  pickUp,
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

/** The moves that every hero has, for a game that plays them `through` its own kind of context. */
export const heroHandlers = <T>(
  through: (context: T, play: (hero: HeroContext) => string) => string,
): Handlers =>
  recordOf(
    Object.keys(HANDLERS),
    () => (context: T, move: HeroMove) => through(context, (hero) => dispatch(HANDLERS, hero, move)),
  );
