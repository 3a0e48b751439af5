import type { MoveOf } from "../move.ts";
import type { HeroMove } from "../pack/moves.ts";
import { removeBookmark } from "./attempts.ts";
import { correctFight, correctScore } from "./corrections.ts";
import { EVERYDAY_HANDLERS, rulesFrom } from "./everyday-moves.ts";
import { HERO_HANDLERS } from "./hero-turn.ts";
import { noteExit, noteSection } from "./map.ts";
import {
  correctVisit,
  forgetFight,
  forgetSection,
  removeEvent,
  removeExit,
  renumberSection,
} from "./map-repair.ts";
import { editSecret } from "./secrets.ts";

const HANDLERS = {
  ...EVERYDAY_HANDLERS,
  correctScore,
  editSecret,
  correctFight,
  noteSection,
  noteExit,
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
