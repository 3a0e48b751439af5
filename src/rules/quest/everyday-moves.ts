import { type AnyMove, dispatch, type Handlers, type Rules } from "../move.ts";
import { withAftermath } from "./aftermath.ts";
import { declareEnding, newAttempt, returnToBookmark, saveBookmark } from "./attempts.ts";
import { endBoost } from "./bonuses.ts";
import { chooseTarget, escapeFight, fightRound, fightToEnd, startFight, stopFight } from "./fight/fight.ts";
import { testWound } from "./fight/wound-test.ts";
import { turnTo } from "./map/map.ts";
import { adjustMeals, eatMeal } from "./meals.ts";
import { adjustScore, testScore } from "./scores.ts";
import { type QuestPage, type QuestState } from "./state.ts";

/* The commonest moves load with the sheet, and the rest when one of them is first made. */

export const EVERYDAY_HANDLERS = {
  adjustScore,
  testScore,
  eatMeal,
  adjustMeals,
  startFight,
  fightRound,
  fightToEnd,
  testWound,
  chooseTarget,
  escapeFight,
  stopFight,
  turnTo,
  newAttempt,
  declareEnding,
  saveBookmark,
  returnToBookmark,
  endBoost,
};

export const rulesFrom = <M extends AnyMove>(handlers: Handlers): Rules<QuestState, QuestPage, M> => ({
  moves: Object.keys(handlers),
  play: (turn, move) => withAftermath(turn, () => dispatch(handlers, turn, move)),
});
