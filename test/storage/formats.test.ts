import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { copyOf } from "../../src/rules/pages.ts";
import { FORMAT, upgrade } from "../../src/storage/format.ts";
import { dumpDatabase, newDevice, openWindow, silenceWindows, withDatabase } from "../state/device.ts";

const fixture = (format, name) => readFileSync(`test/fixtures/format-${format}/${name}.json`, "utf8");

/** A phone that last ran the release of that format. */
async function deviceOf(format) {
  newDevice();
  await openWindow();
  await withDatabase(async (database) => {
    for (const [store, records] of Object.entries(JSON.parse(fixture(format, "database")))) {
      for (const [key, value] of records) await database.put(store, value, key);
    }
  });
}

const exported = async (app) => {
  const { sheets, shelf, damaged } = JSON.parse((await app.prepareBackup()).text);
  return { sheets, shelf, damaged };
};

describe.each(Array.from({ length: FORMAT }, (_, place) => place + 1))(
  "the frozen fixture of format %i",
  (format) => {
    const { sheets, shelf } = JSON.parse(fixture(format, "backup"));

    test.each(["backup", "database"])(
      "opens whole from its %s, and undoes to its first move",
      async (source) => {
        if (source === "database") await deviceOf(format);
        else newDevice();
        const app = await openWindow();
        if (source === "backup") await app.restore(fixture(format, "backup"));
        const upgraded = (kind) => (data) => upgrade(kind, copyOf(data), format);
        expect(await exported(app)).toEqual({
          sheets: sheets.map(upgraded("sheet")),
          shelf: shelf.map(upgraded("shelfItem")),
          damaged: [],
        });
        for (const { id, steps, undone } of sheets) {
          const session = await app.openSheet(id);
          for (let left = steps.length - undone; left > 0; left--) expect(await session.undo()).toBe(true);
        }
        await app.saveNow();
      },
    );
  },
);

describe("a later release, whose migration marks the notes", () => {
  const PATH = "../../src/storage/migrations.ts";
  const { sheets } = JSON.parse(fixture(1, "backup"));
  const [{ id, notes, journal }] = sheets.filter(({ name }) => name === "Brother Ash");

  async function laterRelease() {
    const { MIGRATIONS } = await vi.importActual(PATH);
    vi.doMock(PATH, () => ({
      MIGRATIONS: [...MIGRATIONS, { sheet: (sheet) => ({ ...sheet, notes: `${sheet.notes}!` }) }],
    }));
    const app = await openWindow();
    vi.doUnmock(PATH);
    return app;
  }

  test("migrates a stored sheet once, keeping all its journal", async () => {
    await deviceOf(1);
    const app = await laterRelease();
    await app.openSheet(id);
    await app.saveNow();
    const again = await laterRelease();
    expect((await exported(again)).sheets.find((sheet) => sheet.id === id)).toMatchObject({
      notes: `${notes}!`,
      journal,
    });
    expect((await withDatabase((database) => database.get("heads", id))).format).toBe(FORMAT + 1);
  });

  test("migrates a backup as it imports it", async () => {
    newDevice();
    const app = await laterRelease();
    await app.restore(fixture(1, "backup"));
    expect((await app.openSheet(id)).sheet.value.notes).toBe(`${notes}!`);
  });

  test("has its records left alone by a window of this release, which can still export its own moves", async () => {
    await deviceOf(1);
    const old = await openWindow();
    const session = await old.openSheet(id);
    silenceWindows();
    const app = await laterRelease();
    await app.openSheet(id);
    await app.saveNow();
    const before = await dumpDatabase();
    vi.useFakeTimers({ toFake: ["setTimeout"] });
    await session.play({ type: "adjustDp", by: 1 });
    const mine = (await exported(old)).sheets.find((sheet) => sheet.id === id);
    vi.useRealTimers();
    expect([old.saveStatus.value.kind, mine.state.dp.current, await dumpDatabase()]).toEqual([
      "newer",
      4,
      before,
    ]);
  });
});
