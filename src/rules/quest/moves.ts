import { type MoveOf } from "../move.ts";
import { type HeroMove } from "../pack/moves.ts";
import { amendRules } from "./amend.ts";
import { removeBookmark } from "./attempts.ts";
import { choose } from "./choices.ts";
import { correctFight, correctScore } from "./corrections.ts";
import { EVERYDAY_HANDLERS, rulesFrom } from "./everyday-moves.ts";
import { takeLosses } from "./fight/losses.ts";
import { HERO_HANDLERS } from "./hero-turn.ts";
import { joinPlace, namePlace, noteExits, noteSection } from "./map/marks.ts";
import {
  correctVisit,
  forgetFight,
  forgetSection,
  removeEvent,
  removeExit,
  renumberSection,
} from "./map/repair.ts";
import { missMeal } from "./meals.ts";
import { editSecret } from "./secrets.ts";

const HANDLERS = {
  ...EVERYDAY_HANDLERS,
  correctScore,
  editSecret,
  correctFight,
  noteSection,
  noteExits,
  namePlace,
  joinPlace,
  amendRules,
  choose,
  takeLosses,
  missMeal,
  removeExit,
  removeEvent,
  forgetFight,
  correctVisit,
  renumberSection,
  forgetSection,
  removeBookmark,
};

export type QuestMove = MoveOf<typeof HANDLERS> | HeroMove;

export const questRules = rulesFrom<QuestMove>({ ...HANDLERS, ...HERO_HANDLERS });
