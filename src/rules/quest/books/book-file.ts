import { isPlain, type Plain } from "../../edits.ts";
import { recordOf } from "../../records.ts";
import { refuse } from "../../refusal.ts";
import { fromFile, patched, toFile } from "../../shapes/file-form.ts";
import { shortened } from "../../words.ts";
import { RULE_SET, type RuleSet } from "../rule-set.ts";

/* A book as a file: a rule set, or only what it changes of the one that it `extends`. */

/** Of the syntax. A book's `edition` is of its facts. */
export const BOOK_FORMAT = 1;

export type BookFiles = ReadonlyMap<string, Plain>;

export const filesById = (files: readonly Plain[]): BookFiles =>
  new Map(files.map((file) => [String(file.id), file]));

const partsOf = (whole: unknown, key: string): [string, unknown][] =>
  isPlain(whole) && isPlain(whole[key]) ? Object.entries(whole[key]) : [];

/** The rules of an option are changes that are made later, so their nulls must last until then. */
function changedBy(base: Plain, file: Plain): Plain {
  const book = patched(base, file) as Plain;
  for (const [id, question] of partsOf(file, "questions")) {
    const options = new Map(partsOf(new Map(partsOf(book, "questions")).get(id), "options"));
    for (const [name, written] of partsOf(question, "options")) {
      const option = options.get(name);
      if (isPlain(option) && isPlain(written) && written.rules) option.rules = written.rules;
    }
  }
  return book;
}

function resolved(
  { $schema, bookFormat, extends: parent, isSeries, order, ...file }: Plain,
  files: BookFiles,
): Plain {
  if (bookFormat !== BOOK_FORMAT)
    refuse(
      "not-allowed",
      typeof bookFormat === "number" && bookFormat > BOOK_FORMAT
        ? `bookFormat is ${bookFormat}, so it needs a newer Satchel`
        : `bookFormat must be the number ${BOOK_FORMAT}`,
    );
  if (parent === undefined) return changedBy({}, file);
  if (typeof parent !== "string") refuse("not-allowed", "extends must be the id of one book or series");
  const base =
    files.get(parent) ??
    refuse("missing", `extends names “${shortened(parent, 64)}”, and Satchel ships no such book or series`);
  const { id, name, number, title, titles, sections, ...inherited } = resolved(base, files);
  return changedBy(inherited, file);
}

/** The rules whose order matters. A file may state it, since some tools sort the keys of JSON. */
export const ORDERED = ["scores", "fights", "choices"] as const;

function inOrder(file: Plain, order: unknown = {}): Plain {
  const sorted = ORDERED.flatMap((key) => {
    const [ids, rules] = [isPlain(order) ? order[key] : order, file[key]];
    if (ids === undefined || !isPlain(rules)) return [];
    if (!Array.isArray(ids)) refuse("not-allowed", `order › ${key} must be a list of ids`);
    const first = ids.filter((id) => Object.hasOwn(rules, id)).map((id) => [id, rules[id]]);
    return [[key, { ...Object.fromEntries(first), ...rules }]];
  });
  return { ...file, ...Object.fromEntries(sorted) };
}

/** Unchecked. It is refused if it cannot be put together. */
export const rulesFromFile = (file: Plain, files: BookFiles): RuleSet =>
  fromFile(RULE_SET, inOrder(resolved(file, files), file.order)) as RuleSet;

/** Whole, so that it needs no other file. */
export const fileFromRules = (rules: RuleSet): Plain => ({
  bookFormat: BOOK_FORMAT,
  ...(toFile(RULE_SET, rules) as Plain),
  order: recordOf(ORDERED, (key) => rules[key]?.map(({ id }) => id) ?? []),
});

export const patchedRules = (rules: RuleSet, changes: Plain): RuleSet =>
  fromFile(RULE_SET, patched(toFile(RULE_SET, rules), changes)) as RuleSet;

/** Every book among these files, in the order of a shelf. */
export const booksIn = (files: BookFiles): RuleSet[] =>
  [...files.values()]
    .filter(({ isSeries }) => !isSeries)
    .map((file) => rulesFromFile(file, files))
    .sort(
      (a, b) =>
        (a.series ?? "").localeCompare(b.series ?? "") ||
        (a.number ?? Infinity) - (b.number ?? Infinity) ||
        a.name.localeCompare(b.name),
    );
