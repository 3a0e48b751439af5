import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "vitest";
import { FORMAT } from "../src/storage/format.ts";
import { dumpDatabase, newDevice, openWindow } from "../test/state/device.ts";
import { playLongGame } from "../test/state/long-game.ts";

test(`the long game, as the fixture of format ${FORMAT}`, async () => {
  newDevice();
  const app = await openWindow();
  await playLongGame(app);
  const folder = `test/fixtures/format-${FORMAT}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/backup.json`, `${(await app.prepareBackup()).text}\n`);
  writeFileSync(`${folder}/database.json`, `${JSON.stringify(await dumpDatabase())}\n`);
});
