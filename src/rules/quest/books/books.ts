import { isSame } from "../../edits.ts";
import { type RuleSet } from "../rule-set.ts";
import { answeredAs, type Book, valueAt } from "./book.ts";
import { FIGHTING_FANTASY, TITLES_ONLY } from "./fighting-fantasy.ts";
import { LONE_WOLF } from "./lone-wolf.ts";
import { WITH_OTHER_FIGHTS } from "./other-fights.ts";
import { PROTEUS } from "./proteus.ts";
import { SORCERY } from "./sorcery.ts";
/** Every book whose rules are known. */
export const BOOKS: readonly Book[] = [
  ...PROTEUS,
  ...[...FIGHTING_FANTASY, ...WITH_OTHER_FIGHTS].sort((a, b) => (a.number ?? 99) - (b.number ?? 99)),
  ...SORCERY,
  ...LONE_WOLF,
];

/** With those that are known only by their titles. */
export const SHELF: readonly Book[] = [...BOOKS, ...TITLES_ONLY];

export const bookCalled = (name: string | undefined): Book | undefined =>
  SHELF.find(({ rules }) => rules.name === name);

/** A book's rules as they now stand, if these are an earlier edition of them. */
export function correctedRules(was: RuleSet): RuleSet | undefined {
  const book = bookCalled(was.name);
  const rules = book && (was.edition ?? 0) < (book.rules.edition ?? 0) && answeredAs(book, was);
  return rules && !isSame({ ...rules, edition: 0 }, { ...was, edition: 0 }) ? rules : undefined;
}

/** Those of a rule set's blanks that an edit has left as they were. */
export function stillUnknown(was: RuleSet, now: RuleSet): string[] {
  const asks = [bookCalled(was.name), ...BOOKS].flatMap((book) => book?.asks ?? []);
  return (was.unknown ?? []).filter((label) => {
    const path = asks.find((ask) => ask.label === label)?.path;
    return !path || valueAt(was, path) === valueAt(now, path);
  });
}
