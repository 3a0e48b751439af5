import { LIMITS } from "../../rules/limits.ts";
import { type Page, pageKey } from "../../rules/pages.ts";
import type { Game } from "../game.ts";
import { distinct, list, type Schema, text } from "./basics.ts";

const MOST_PAGES = 120_000;
export const notes = text(LIMITS.notesLength);

export const pageList = (game: Game): Schema<Page[]> =>
  distinct(list(game.page, MOST_PAGES), "a page", pageKey);
