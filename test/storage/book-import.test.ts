import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bookFileText, parseBookFile } from "../../src/storage/quest/book-file.ts";
import { BOOK_FILES } from "../../src/storage/quest/catalogue.ts";
import { framesOf } from "../../src/storage/transfer/frames.ts";
import { bookNamed } from "../books.ts";
import { questGame } from "../rules/quest/playing.ts";
import { newPhone } from "./phones.ts";

const [, EXAMPLE] = /```json\n(.*?)```/s.exec(readFileSync("docs/writing-a-book.md", "utf8"));
const RULES = parseBookFile(EXAMPLE, BOOK_FILES).value;

const changed = (changes) => JSON.stringify({ ...JSON.parse(EXAMPLE), ...changes });
const ownBooks = async ({ app }) => (await app.prepareBackup()).backup.shelf.map(({ value }) => value);

test("the example in the docs plays as they say", () => {
  expect(RULES.scores.map(({ id }) => id)).toEqual(["skill", "stamina", "luck", "tide", "gold"]);
  const game = questGame(RULES, [9, 18, 9, 0, 7], "Brandy");
  expect([game.state.meals, ...game.pack.map(({ name }) => name)]).toEqual([
    4,
    "Sword",
    "Leather armour",
    "Brandy",
  ]);
  expect(game.lose(10).use("Brandy").use("Brandy").life).toBe(14);
  expect(game.play("adjustScore", { index: 3, by: 6 }).said).toContain("Turn to 212.");
  expect(
    game
      .type("harpoon")
      .fight([[9, 10]])
      .round(3, 3, 3, 3).enemies,
  ).toEqual([8]);
  expect(game.play("escapeFight").life).toBe(11);
});

test("a book file becomes one of your own, a later draft updates it, and Undo takes that back", async () => {
  const phone = await newPhone();
  await phone.take(new Blob([EXAMPLE]));
  await phone.take(EXAMPLE);
  expect(await ownBooks(phone)).toEqual([RULES]);

  const { value: draft } = await phone.app.parseOffered(changed({ edition: 2, meals: { count: 5 } }));
  const { items } = await phone.app.previewImport(draft);
  expect(items).toMatchObject([{ relation: "ahead", differences: { length: 2 } }]);
  const done = await phone.app.importBackup(draft, {});
  expect(await ownBooks(phone)).toMatchObject([{ edition: 2, meals: { count: 5 } }]);
  await done.value.undo();
  expect(await ownBooks(phone)).toEqual([RULES]);
});

test("an earlier edition leaves a later one alone", async () => {
  const phone = await newPhone();
  await phone.take(changed({ edition: 2, meals: { count: 5 } }));
  await phone.take(EXAMPLE);
  expect(await ownBooks(phone)).toMatchObject([{ edition: 2, meals: { count: 5 } }]);
});

test("an imported book goes on by code and by backup, even if it speaks of book files and codes", async () => {
  const first = await newPhone();
  await first.take(changed({ notes: ['"bookFormat": 1, bookFormat: SATCHEL1;'] }));
  const { backup, text } = await first.app.prepareBackup();
  const code = framesOf(await first.app.packed(first.app.formatSent({ shelf: backup.shelf }))).join("\n");
  for (const sent of [code, text]) {
    const other = await newPhone();
    await other.take(sent);
    expect(await ownBooks(other)).toMatchObject([{ id: RULES.id, notes: { length: 1 } }]);
  }
});

test("a shipped book's id gets a suffix, and only an unknown cover is replaced", async () => {
  const phone = await newPhone();
  const kalte = bookNamed("Caverns of Kalte");
  await phone.take(bookFileText(kalte));
  await phone.take(changed({ cover: "x.svg), url(elsewhere" }));
  expect(await ownBooks(phone)).toEqual([
    { ...kalte, id: `${kalte.id}-own` },
    { ...RULES, cover: "quill-ink" },
  ]);
});

test("a sent rule set's cover can only name a picture", async () => {
  const { app } = await newPhone();
  const shelf = [{ kind: "ruleSet", id: "a", value: { ...RULES, cover: "x.svg), url(elsewhere" } }];
  expect((await app.parseOffered(app.formatSent({ shelf }))).message).toMatch(
    /cover must be the name of a picture/,
  );
});

test("the import knows a damaged book file for one", async () => {
  const { app } = await newPhone();
  for (const text of [EXAMPLE.slice(0, 40), EXAMPLE.replaceAll('"', "”"), EXAMPLE.replaceAll('"', "")])
    expect((await app.parseOffered(text)).message).toMatch(/^In this book file, line \d, column \d+: /);
});

test.each([
  ["a byte-order mark and Windows line endings", `\uFEFF${EXAMPLE.replaceAll("\n", "\r\n")}`],
  ["a message and a code fence around it", `Here it is:\n\`\`\`json\n${EXAMPLE}\`\`\`\nSent from my phone`],
])("%s make no difference", (_, text) => {
  expect(parseBookFile(text, BOOK_FILES).value).toEqual(RULES);
});

test.each(
  [
    [
      EXAMPLE.replace('"edition": 1,', '"edition": 1'),
      "line 5, column 3: a comma or a closing bracket is missing",
    ],
    [
      `\n\n${EXAMPLE.replace('"2d6" }', '"2d6", }')}`,
      "line 10, column 31: a name in double quotes must come here, or a comma",
    ],
    [EXAMPLE.replace('"2d6"', "“2d6”"), "line 8, column 24: “2d6” is not JSON"],
    [EXAMPLE.replace('"2d6"', "2d6"), "line 8, column 25: d6 is not JSON"],
    [EXAMPLE.replace('  "id"', '\u00a0 "id"'), "line 3, column 1: this is not a plain space"],
    [EXAMPLE.replace('"id"', '// mine\n"id"'), "line 3, column 3: JSON has no comments"],
    [EXAMPLE.replace('"tide": {', '"gold": {'), "line 9, column 5: “gold” is given twice"],
    [EXAMPLE.slice(0, EXAMPLE.indexOf('"meals"')), "line 16, column 4: it ends with a } missing"],
    [`{ "bookFormat": ${"[".repeat(100_000)}`, "line 1, column 32: it is nested more than 16 deep"],
    [changed({ name: "x".repeat(1_000_000) }), "it has more than 1,000,000 characters"],
    [changed({ bookFormat: 2 }), "bookFormat is 2, so it needs a newer Satchel"],
    [changed({ extends: "fighting-fantasies" }), "extends names “fighting-fantasies”"],
    [changed({ isSeries: true }), "isSeries is set"],
    [changed({ name: undefined }), "name is missing"],
    [changed({ id: "my book" }), "id must be up to 64 letters"],
    [changed({ "meals ": {} }), "“meals ” is not a field that Satchel knows"],
    [
      changed({ scores: { tide: { name: "Tide", start: "0", capped: true, rises: true } } }),
      "scores › tide counts up from 0, so its start is the limit",
    ],
    [changed({ meels: {} }), "meels is not a field that Satchel knows"],
    [
      EXAMPLE.replace('"edition"', '"__proto__": {}, "edition"'),
      "__proto__ is not a field that Satchel knows",
    ],
    [changed({ scores: [] }), "scores must be an object, with a key for each id"],
    [EXAMPLE.replace('"2d6"', '"2x"'), "scores › gold › start must be dice"],
    [
      EXAMPLE.replace('"before": "gold"', '"before": "silver"'),
      "scores › tide › before must be the id of an earlier",
    ],
    [
      EXAMPLE.replace('"score": "tide"', '"score": "Tide"'),
      "messages › high-tide › score names “Tide”, and there is no such score",
    ],
    [
      EXAMPLE.replace('"harpoon": 1', '"spear": 1'),
      "choices › gift › from names “spear”, and there is no such thing",
    ],
    [EXAMPLE.replace('"gain"', '"heal"'), "things › brandy › use › 1 › kind must be"],
    [
      EXAMPLE.replace("meals.count", "meals.number"),
      "questions › meals › path must lead to a number or dice",
    ],
  ].map((row) => row.reverse()),
)("a bad file is refused: %s", (message, text) => {
  expect(parseBookFile(text, BOOK_FILES).message).toContain(message);
});

test("whatever is mistyped, the check gives rules or a message", () => {
  const slips = ["", ",", ":", '"', "{", "}", "[", "]", "\\", "\n", "\t", "-", ".", "0", "e", "\u2028"];
  const values = [
    "null",
    "true",
    "false",
    "0",
    "1e999",
    '""',
    '"constructor"',
    "[]",
    "[null]",
    "{}",
    '{"id":1}',
  ];
  const tokens = [...EXAMPLE.matchAll(/(?<=: )(?:"[^"]*"|\w+|\{[^{}]*\})/g)];
  const spliced = (at, length, text) => EXAMPLE.slice(0, at) + text + EXAMPLE.slice(at + length);
  const mistyped = fc.oneof(
    fc.tuple(fc.nat(EXAMPLE.length), fc.nat(2), fc.constantFrom(...slips)).map((slip) => spliced(...slip)),
    fc
      .tuple(fc.constantFrom(...tokens), fc.constantFrom(...values))
      .map(([token, value]) => spliced(token.index, token[0].length, value)),
  );
  fc.assert(
    fc.property(mistyped, (text) => {
      const parsed = parseBookFile(text, BOOK_FILES);
      expect(parsed.ok ? parsed.value.id : parsed.message).toMatch(/^(?!.*\[object)\S/);
    }),
    { seed: 31, numRuns: 1000 },
  );
});
