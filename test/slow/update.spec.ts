import { build } from "vite";
import { projectPath } from "../../scripts/chunks.ts";
import { FORMAT } from "../../src/storage/format.ts";
import { codesShown } from "../browser/camera.ts";
import { expect, test } from "../browser/fixtures.ts";
import { Player } from "../browser/player.ts";

test.use({ serviceWorkers: "allow" });

/** A real build, of the next version and optionally the next stored format. */
async function buildNext(outDir, migration) {
  const changes = {
    "src/storage/format.ts": [`FORMAT = ${FORMAT}`, `FORMAT = ${FORMAT + 1}`],
    "src/storage/quest/game.ts": [/$/, `quest.migrations.state[${FORMAT + 1}] = ${migration};`],
  };
  const next = {
    name: "next-release",
    transform: (code, id) =>
      migration && changes[projectPath(id)] ? code.replace(...changes[projectPath(id)]) : null,
  };
  await build({
    logLevel: "silent",
    define: { "import.meta.env.VERSION": '"next"' },
    // So that no file of this build is left in the cache.
    build: { outDir, assetsDir: "next" },
    plugins: [next],
  });
  return outDir;
}

const returnToForeground = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function updateInMidFight({ player, context, server }, nextBuild) {
  await player.installed();
  await player.newQuest();
  await player.turnTo(1);
  await player.startFight(9, 18);
  await player.dice(1, 1, 6, 6);
  await player.tap("Fight round");
  await player.saved();
  const old = new Player(await context.newPage(), player.url);
  await old.open();
  for (const { page } of [player, old])
    await page.evaluate(() => Object.assign(window, { unreloaded: true }) && true);

  server.deploy(nextBuild);
  await returnToForeground(player.page);
  for (const each of [player, old]) await each.sees("A new Satchel is ready.");
  expect(await player.page.evaluate(() => window.unreloaded)).toBe(true);
  await Promise.all([player.page.waitForEvent("load"), player.tap("Update now")]);
  await player.has("Enemy Strength", 12);
  await old.sees("Satchel was updated in another window.");
  expect(await old.page.evaluate(() => window.unreloaded)).toBe(true);
  return old;
}

test("an update waits to be asked, keeps the fight, and leaves an old window working", async ({
  player,
  context,
  server,
}, info) => {
  const old = await updateInMidFight({ player, context, server }, await buildNext(info.outputPath("next")));
  await old.tap("Change Skill", "−2");
  await player.has("Skill", 6);
  await old.tab("Map");
  await expect(old.button("Zoom in")).toBeVisible();
  await old.tap("Sheet options", "Send to a phone");
  const photos = (await codesShown(old)).map((buffer) => ({
    name: "code.png",
    mimeType: "image/png",
    buffer,
  }));
  await old.tap("Close", "Scan a code");
  await old.field("Or read a photo of it").setInputFiles(photos);
  await old.sees("In this code");
  await old.tap("Close", "Home", "Settings", "Export backup");
  expect(JSON.parse(await old.download()).sheets).toHaveLength(1);
  await old.tap("Close", "Rules reference");
  await old.sees("Priests of Tost");
  await old.tap("Close");
  await old.sees(/Satchel \d/);
  await player.tap("Home", "Settings");
  await player.sees("Satchel next");
});

test("a window on the old build cannot write over a newer format", async ({
  player,
  context,
  server,
}, info) => {
  const migration = "(state) => ({ ...state, secrets: ['Migrated'] })";
  const old = await updateInMidFight(
    { player, context, server },
    await buildNext(info.outputPath("next"), migration),
  );
  await player.saved();
  await player.tap("Change Dexterity", "−2");
  await player.saved();
  await old.tap("Change Skill", "−2");
  await old.sees("A newer Satchel has written this data.");
  await player.open();
  await player.tab("Sheet");
  await player.has("Skill", 8);
  await player.sees("Migrated");
});
