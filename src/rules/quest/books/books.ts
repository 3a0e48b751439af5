import { isSame } from "../../edits.ts";
import { type RuleSet } from "../rule-set.ts";
import { type Book } from "./book.ts";
import { FIGHTING_FANTASY } from "./fighting-fantasy.ts";
import { LONE_WOLF } from "./lone-wolf.ts";
import { PROTEUS } from "./proteus.ts";

export const BOOKS: readonly Book[] = [...PROTEUS, ...FIGHTING_FANTASY, ...LONE_WOLF];

/** The book that these rules are an earlier edition of. */
export const laterEdition = (rules: RuleSet): Book | undefined =>
  BOOKS.find(({ earlier }) => isSame(earlier?.rules, rules));
