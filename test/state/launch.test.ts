import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fixture } from "../fixtures.ts";
import { hero } from "../rules/aq/playing.ts";
import { deviceWith, newDevice, openWindow } from "./device.ts";

const gain = { type: "adjustSupply", supply: "cents", by: 1 };

let app;
beforeEach(async () => {
  newDevice();
  app = await openWindow();
});
afterEach(() => vi.useRealTimers());

async function playedIn(year, name) {
  vi.setSystemTime(`${year}-06-01`);
  const session = await app.start("aq", hero().position, name);
  await session.play(gain);
  return session;
}

async function nextLaunch() {
  await app.saveNow();
  return (await (await openWindow()).sheetToResume())?.name;
}

test("the launch returns to the sheet last opened, which opening leaves as it was", async () => {
  const old = await playedIn(2025, "Old");
  await playedIn(2026, "New");
  const before = (await app.prepareBackup(old.id)).backup;
  app.markOpened(old.head);
  expect(await nextLaunch()).toBe("Old");
  expect((await app.prepareBackup(old.id)).backup).toEqual(before);
});

test("it goes to Home once that sheet is deleted", async () => {
  await playedIn(2025, "Other");
  const { id, head } = await playedIn(2026, "Deleted");
  app.markOpened(head);
  await app.changeHead(id, { deletedAt: Date.now() });
  expect(await nextLaunch()).toBeUndefined();
});

test.each([
  ["has", true],
  ["has not", false],
])(
  "neither a duplicate nor a clock once set ahead takes over, where a sheet %s been opened",
  async (_, opened) => {
    await playedIn(2031, "Ahead");
    const { id, head } = await playedIn(2026, "In play");
    if (opened) app.markOpened(head);
    vi.setSystemTime("2027-01-01");
    for (let copies = 0; copies < 8; copies++) await app.duplicateSheet(id);
    expect(await nextLaunch()).toBe("In play");
  },
);

test("after an update from format 1, it returns to the sheet that format 1 would have", async () => {
  const dump = fixture("format-1/in-play-database");
  const [latest] = JSON.parse(dump)
    .heads.map(([, head]) => head)
    .sort((a, b) => b.playedAt - a.playedAt);
  await deviceWith(dump);
  vi.setSystemTime(latest.playedAt + 1000);
  expect(await nextLaunch()).toBe(latest.name);
});
