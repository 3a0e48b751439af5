import fc from "fast-check";
import { expect, test } from "vitest";
import { pagesOf } from "../../src/rules/pages.ts";
import { questGame } from "../rules/quest/playing.ts";
import { exported } from "../state/device.ts";
import { newPhone } from "./phones.ts";

const pick = fc.nat(20);
const act = (kind, more = {}) =>
  fc.record({ kind: fc.constant(kind), phone: fc.nat(2), sheet: pick, which: pick, ...more });
const choice = fc.constantFrom(undefined, undefined, "yours", "theirs");
const way = fc.constantFrom("file", "code");
const ACTS = fc.array(
  fc.oneof(
    ...["walk", "map", "undo", "add", "append", "rewrite", "retitle", "delete", "rename"].map((kind) =>
      act(kind),
    ),
    { weight: 4, arbitrary: act("send", { way: fc.constantFrom("file", "code", "everything") }) },
    { weight: 5, arbitrary: act("read", { choice }) },
  ),
  { minLength: 30, maxLength: 45 },
);

const wordsIn = (data) => JSON.stringify(data).match(/w\d+w/g) ?? [];
const notesOf = ({ notes }) => notes.map(({ title, text }) => [title, text]);
const mapOf = ({ pages }) => pagesOf(pages, "section");
const heldBy = async ({ app }) => (await exported(app)).sheets;

test("three phones lose no words, read a thing twice for nothing, and agree after an exchange", async () => {
  const phones = [await newPhone(), await newPhone(), await newPhone()];
  const relations = new Set();

  async function run(acts, lastWay, lastChoice) {
    for (const { app, live } of phones) for (const { id } of await live()) await app.eraseForGood(id);
    await phones[0].app.start("quest", questGame().walk(1).position);
    const post = [await phones[0].file()];
    for (const phone of phones.slice(1)) await phone.take(post[0]);

    /** Every word is unique, so each can be followed. These are the ones that nobody has taken out. */
    const standing = new Set();
    const mapped = new Set();
    let written = 0;
    const word = (kept = standing) => [...kept.add(`w${++written}w`)].at(-1);
    const takeOut = (kept, data) => wordsIn(data).map((each) => kept.delete(each));

    async function read(phone, text, choice) {
      relations.add((await phone.preview(text)).relation);
      const before = await heldBy(phone);
      expect(await phone.take(text, choice)).toMatch(/^Imported|^There was nothing/);
      const after = await heldBy(phone);
      const [noted, anywhere] = [wordsIn(after.map(({ notes }) => notes)), wordsIn(after)];
      const hadNoted = wordsIn(before.map(({ notes }) => notes)).filter((each) => standing.has(each));
      expect(noted, "a note's words that nobody deleted").toEqual(expect.arrayContaining(hadNoted));
      expect(anywhere, "words that were replaced").toEqual(
        expect.arrayContaining(wordsIn(before.map(({ notes }) => notes))),
      );
      const hadMapped = wordsIn(before.map(({ pages }) => pages)).filter((each) => mapped.has(each));
      expect(wordsIn(after.map(({ pages }) => pages)), "the map's words").toEqual(
        expect.arrayContaining(hadMapped),
      );
      expect(new Set(after.map(({ name }) => name)).size, "names").toBe(after.length);
      await phone.take(text, choice);
      expect(await heldBy(phone), "after reading it again").toEqual(after);
    }

    for (const { kind, which, way, choice, ...where } of acts) {
      const phone = phones[where.phone];
      const names = await phone.names();
      const name = names[where.sheet % names.length];
      const session = await phone.open(name);
      const { notes, pages } = session.sheet.value;
      const note = notes[which % notes.length];
      const write = (changes, id = note.id) => session.act({ type: "note", id, changes });
      if (kind === "walk") await session.play({ type: "turnTo", section: 1 + which });
      if (kind === "map") {
        const section = 1 + (which % 3);
        await session.play({
          type: "noteSection",
          section,
          note: `${pages[`section:${section}`]?.note ?? ""}\n${word(mapped)}`.trim(),
        });
      }
      if (kind === "undo" && (await session.undo()))
        takeOut(
          mapped,
          wordsIn(pages).filter((each) => !wordsIn(session.sheet.value.pages).includes(each)),
        );
      if (kind === "add") await write({ title: word(), text: which % 2 ? word() : "" }, `note${written}`);
      if (kind === "append") await write({ text: `${note.text} ${word()}` });
      if (kind === "rewrite") takeOut(standing, note.text) && (await write({ text: word() }));
      if (kind === "retitle" && note !== notes[0])
        takeOut(standing, note.title) && (await write({ title: word() }));
      if (kind === "delete" && note !== notes[0]) takeOut(standing, note) && (await write());
      if (kind === "rename") await session.act({ type: "head", changes: { name: word(new Set()) } });
      if (kind === "send")
        post.push(way === "everything" ? (await phone.app.prepareBackup()).text : await phone[way](name));
      // The latest most often, but any may come late, again or never.
      if (kind === "read") await read(phone, post.at(-1 - (which % 2 ? which % post.length : 0)), choice);
    }

    const everywhere = await Promise.all(phones.map(heldBy));
    expect(wordsIn(everywhere.flat().map(({ notes }) => notes))).toEqual(
      expect.arrayContaining([...standing]),
    );

    // One sheet from each of two phones, on phones where it is the only one.
    const [a, b] = phones;
    for (const phone of [a, b])
      for (const { id } of (await phone.live()).slice(1)) await phone.app.eraseForGood(id);
    const only = async (phone) => (await phone.names())[0];
    await read(b, await a[lastWay](await only(a)), lastChoice);
    await read(a, await b[lastWay](await only(b)), lastChoice);
    const [one, other] = [await a.sheet(await only(a)), await b.sheet(await only(b))];
    expect([notesOf(one), mapOf(one)]).toEqual([notesOf(other), mapOf(other)]);
  }

  await fc.assert(fc.asyncProperty(ACTS, way, fc.constantFrom("yours", "theirs"), run), {
    seed: 21,
    numRuns: 25,
    endOnFailure: true,
  });
  expect([...relations]).toEqual(expect.arrayContaining(["ahead", "behind", "parted", "same"]));
}, 120_000);
