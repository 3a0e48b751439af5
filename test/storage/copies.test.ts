import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { CREATURES } from "../../src/storage/aq/creature.ts";
import { replacingSheet, sheetDifference } from "../../src/ui/features/backup/describe.ts";
import { BANDIT, hero } from "../rules/aq/playing.ts";
import { exported, newDevice, openWindow, withDatabase } from "../state/device.ts";

const gain = (by) => ({ type: "adjustSupply", supply: "cents", by });

let app;
beforeEach(async () => {
  newDevice();
  app = await openWindow();
});
afterEach(() => vi.useRealTimers());

/** Plays one sheet on two phones, and gives the other phone's backup. `app` is then this phone. */
async function onTwoPhones({ there, here }) {
  const original = await app.start("aq", hero().position);
  await original.play(gain(1));
  const shared = (await app.prepareBackup()).text;
  await there?.(original);
  const { text } = await app.prepareBackup();

  newDevice();
  app = await openWindow();
  await app.restore(shared);
  await here?.(await app.openSheet(original.id));
  return { text, id: original.id };
}

async function planned(text) {
  const { sheets } = await app.previewImport((await app.parseBackup(text)).value);
  return sheets[0];
}

const playing =
  (...amounts) =>
  async (session) => {
    for (const by of amounts) await session.play(gain(by));
  };
const changing = (changes) => (session) => session.act({ type: "head", changes });
const names = async () => (await exported(app)).sheets.map(({ name }) => name).sort();

test.each([
  [
    "played there and only opened here",
    { there: playing(2, 3), here: ({ head }) => app.markOpened(head.id) },
    "The backup is newer: it continues from yours by 2 moves.",
  ],
  [
    "played there on a clock that is behind",
    { there: (session) => vi.setSystemTime(0) && session.play(gain(2)) },
    "The backup is newer: it continues from yours by 1 move.",
  ],
  ["played here", { here: playing(2) }, "Yours is newer: it continues from the backup by 1 move."],
  [
    "played on both",
    { there: playing(2), here: playing(3, 4) },
    "Both were played on: 1 move in the backup, and 2 in yours.",
  ],
  [
    "written in here",
    { here: (session) => session.act({ type: "note", id: "first", changes: { text: "Mine" } }) },
    "Both have the same moves. Their notes differ.",
  ],
])("the preview of a sheet %s says so", async (_, phones, sentence) => {
  const { theirs, yours } = await planned((await onTwoPhones(phones)).text);
  expect(sheetDifference(theirs, yours)).toBe(sentence);
});

test("journals are compared where they overlap, and not guessed at where they do not", async () => {
  const { theirs, yours } = await planned((await onTwoPhones({ here: playing(2, 3) })).text);
  const from = (seq) => sheetDifference(theirs, { ...yours, journal: yours.journal.slice(seq) });
  expect([from(1), from(2)]).toEqual([
    "Yours is newer: it continues from the backup by 2 moves.",
    "Their journals do not show which is newer.",
  ]);
});

test.each([
  [{ there: changing({ name: "Wren" }) }, "This also renames “Kestrel” to “Wren”."],
  [{ there: changing({ deletedAt: 1 }) }, "This also deletes the sheet, as it is deleted in the backup."],
  [{ here: changing({ deletedAt: 1 }) }, "This also restores the sheet."],
])("Replace says what else it changes (%#)", async (phones, sentence) => {
  const { theirs, yours } = await planned((await onTwoPhones(phones)).text);
  expect(replacingSheet(theirs, yours)).toBe(
    `Yours goes to the deleted sheets as “Kestrel (replaced)”. ${sentence}`,
  );
});

describe("a file that was imported with Keep both", () => {
  let text;
  let id;
  let copy;
  beforeEach(async () => {
    ({ text, id } = await onTwoPhones({ there: playing(2) }));
    await app.restore(text);
    copy = (await exported(app)).sheets.find((sheet) => sheet.id !== id);
  });

  test("adds nothing the second time, even if the copy was renamed", async () => {
    await app.changeHead(copy.id, { name: "Sam’s" });
    expect((await planned(text)).keptAs).toBe("Sam’s");
    expect((await app.restore(text)).value).toBe("There was nothing new to import.");
    expect(await names()).toEqual(["Kestrel", "Sam’s"]);
  });

  test("is added again if the copy was deleted", async () => {
    await app.changeHead(copy.id, { deletedAt: 1 });
    expect((await app.restore(text)).value).toBe("Imported 1 sheet.");
  });

  test("can still replace yours", async () => {
    await app.restore(text, { [id]: "replace" });
    expect(await names()).toEqual(["Kestrel", "Kestrel (imported)", "Kestrel (replaced)"]);
  });

  test("adds nothing the second time beside a damaged sheet", async () => {
    await withDatabase((database) => database.put("states", "rubbish", id));
    expect((await app.restore(text)).value).toBe("There was nothing new to import.");
  });
});

test.each([
  ["both", ["Bandit (imported): 9", "Bandit: 30"]],
  ["replace", ["Bandit (replaced): 30", "Bandit: 9"]],
])(
  "a creature that differs, imported twice with the choice %s, is kept once each way",
  async (choice, expected) => {
    app.shelveOwn(CREATURES, "bandit", { ...BANDIT, name: "Bandit", dp: 9 });
    const { text } = await app.prepareBackup();
    app.shelveOwn(CREATURES, "bandit", { ...BANDIT, name: "Bandit", dp: 30 });
    await app.restore(text, { "creature:bandit": choice });
    await app.restore(text, { "creature:bandit": choice });
    const kept = app.allShelved(CREATURES).map(({ value }) => `${value.name}: ${value.dp}`);
    expect(kept.sort()).toEqual(expected);
  },
);
