import { beforeEach, expect, test } from "vitest";
import { disconnect, reading } from "../../src/storage/database.ts";
import { readOpening } from "../../src/storage/raw-sheet.ts";
import { questGame } from "../rules/quest/playing.ts";
import { exported, failWrites, newDevice, openWindow, silenceWindows, withDatabase } from "./device.ts";

let whole;

beforeEach(async () => {
  newDevice();
  const app = await openWindow();
  const session = await app.start("quest", questGame().position);
  for (let section = 1; section <= 30; section++) await session.play({ type: "turnTo", section });
  await app.saveNow();
  whole = session.sheet.value;
  silenceWindows();
});

async function glimpsed() {
  const app = await openWindow();
  const session = await app.sessionFrom(await reading((tx) => readOpening(tx, whole.head.id, true)));
  disconnect();
  return { app, session };
}

test("a large sheet opens with its last move and the page in view, and the rest follows", async () => {
  const { app, session } = await glimpsed();
  const { pages, steps, journal } = session.sheet.value;
  expect([Object.keys(pages), steps.length, journal.length]).toEqual([["section:30"], 1, 1]);
  await app.openSheet(whole.head.id);
  expect(session.sheet.value).toEqual(whole);
});

test("a move made on a glimpse is stored on the whole sheet", async () => {
  const { app, session } = await glimpsed();
  await session.play({ type: "turnTo", section: 2 });
  await app.saveNow();
  const { pages, steps } = (await (await openWindow()).openSheet(whole.head.id)).sheet.value;
  expect([pages["attempt:1"].path.length, pages["section:2"].exits.length, steps.length]).toEqual([
    31, 1, 31,
  ]);
});

test("a glimpse is never what a backup holds, even when its move cannot be stored", async () => {
  const { app, session } = await glimpsed();
  const failing = failWrites("QuotaExceededError");
  await session.play({ type: "adjustScore", index: 1, by: -1 });
  expect((await exported(app)).sheets[0].pages).toHaveLength(31);
  failing.mockRestore();
  await app.saveNow();
});

test("a torn page that the glimpse passed over is reported", async () => {
  await withDatabase((database) => database.put("pages", "torn", [whole.head.id, "section:4"]));
  const { app } = await glimpsed();
  await expect(app.openSheet(whole.head.id)).rejects.toMatchObject({ kind: "damaged" });
});
