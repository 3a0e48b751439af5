import { type GameId } from "../storage/games.ts";
import { aqScreens } from "./aq/screens.ts";
import { type GameScreens } from "./game-screens.ts";
import { gmScreens } from "./gm/screens.ts";
import { questScreens } from "./quest/screens.ts";

/** The screens of every kind of sheet, in the order that Home offers them. */
export const GAME_SCREENS: { [G in GameId]: GameScreens<G> } = {
  quest: questScreens,
  aq: aqScreens,
  gm: gmScreens,
};
