import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "vitest";
import { URCHIN_POISON } from "../src/rules/aq/content/poisons.ts";
import { FORMAT } from "../src/storage/format.ts";
import { framesOf } from "../src/storage/transfer/frames.ts";
import { formatSent, packed } from "../src/storage/transfer/payload.ts";
import { dumpDatabase, exported, newDevice, openWindow } from "../test/state/device.ts";
import { playLongGame } from "../test/state/long-game.ts";

test(`the long game, as the fixture of format ${FORMAT}`, async () => {
  newDevice();
  const app = await openWindow();
  await playLongGame(app);
  const folder = `test/fixtures/format-${FORMAT}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/backup.json`, `${(await app.prepareBackup()).text}\n`);
  const { id } = (await exported(app)).sheets.find(({ name }: { name: string }) => name === "Brother Ash");
  const gift = {
    game: "aq",
    id: "g",
    for: { sheet: id, name: "Brother Ash" },
    what: { kind: "damage", damage: 3, style: "missile", su: null, poison: URCHIN_POISON },
  } as const;
  const codes = [{ sheets: [await app.sheetToSend(id)] }, { gift }].map(async (sent) =>
    framesOf((await packed(formatSent(sent))) ?? ""),
  );
  writeFileSync(`${folder}/codes.json`, `${JSON.stringify(await Promise.all(codes))}\n`);
  writeFileSync(`${folder}/database.json`, `${JSON.stringify(await dumpDatabase())}\n`);
});
