import { dispatch, type MoveOf, type Rules } from "../move.ts";
import { withAftermath } from "./aftermath.ts";
import { declareEnding, newAttempt, removeBookmark, returnToBookmark, saveBookmark } from "./attempts.ts";
import {
  chooseTarget,
  correctFight,
  escapeFight,
  fightRound,
  fightToEnd,
  startFight,
  stopFight,
} from "./fight.ts";
import { noteExit, noteSection, turnTo } from "./map.ts";
import {
  correctVisit,
  forgetFight,
  forgetSection,
  removeEvent,
  removeExit,
  renumberSection,
} from "./map-repair.ts";
import { adjustMeals, eatMeal, editPack } from "./pack.ts";
import { adjustScore, correctScore, testScore } from "./scores.ts";
import type { QuestPage, QuestState } from "./state.ts";
import { testWound } from "./wound-test.ts";

const HANDLERS = {
  adjustScore,
  correctScore,
  testScore,
  eatMeal,
  adjustMeals,
  editPack,
  startFight,
  fightRound,
  fightToEnd,
  testWound,
  chooseTarget,
  correctFight,
  escapeFight,
  stopFight,
  turnTo,
  noteSection,
  noteExit,
  removeExit,
  removeEvent,
  forgetFight,
  correctVisit,
  renumberSection,
  forgetSection,
  newAttempt,
  declareEnding,
  saveBookmark,
  returnToBookmark,
  removeBookmark,
};

export type QuestMove = MoveOf<typeof HANDLERS>;

export const questRules: Rules<QuestState, QuestPage, QuestMove> = {
  moves: Object.keys(HANDLERS),
  play: (turn, move) => withAftermath(turn, () => dispatch(HANDLERS, turn, move)),
};
