import { type Page, pageKey } from "../../rules/pages.ts";
import { type Game } from "../game.ts";
import { distinct, list, type Schema } from "./basics.ts";

const MOST_PAGES = 120_000;

export const pageList = (game: Game): Schema<Page[]> =>
  distinct(list(game.page, MOST_PAGES), "a page", pageKey);
