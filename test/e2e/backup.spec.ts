import { readFileSync } from "node:fs";
import { expect, test } from "../browser/fixtures.ts";

const MARKUP = '<img src=x onerror="document.title=1"> 鷹';

test("a backup carries a game in mid-fight to another phone, with its text still text", async ({
  player,
  launchPhone,
}) => {
  await player.newQuest({ Name: MARKUP });
  await player.fill({ Notes: "</textarea><script>1</script>" });
  await player.startFight(9, 12);
  await player.tap("Home", "Settings", "Export backup");
  const backup = await player.download();
  await player.tap("Close");
  await player.sees(/^Today/);

  const other = await launchPhone();
  await other.open();
  await other.tap("Settings");
  await other.offerBackup(backup.slice(0, -40), "cut.txt");
  await other.sees(/cut short.*Nothing was changed/);
  await other.fill({ "Or paste it here": `\n${backup}\n` });
  await other.sees("Will be added");
  await other.tap("Import", "See my sheets");
  await other.role("heading", MARKUP).click();
  await other.has("Enemy Strength", 12);
  await other.tab("Sheet");
  await expect(other.field("Notes")).toHaveValue("</textarea><script>1</script>");
});

test("the share sheet gets a plain text file, and Copy the same backup", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      window.shared = { name: file.name, type: file.type, text: await file.text() };
    };
  });
  await player.tap("Settings", "Export backup", "Share", "Copy");
  await player.sees("Copied.");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(await page.evaluate(() => window.shared)).toEqual({
    name: expect.stringMatching(/\.txt$/),
    type: "text/plain",
    text,
  });
});

test("the policy refuses a script that is not ours", async ({ page, server }) => {
  await page.goto(server.url);
  await expect(page.addScriptTag({ content: "window.ran = true" })).rejects.toThrow(
    /Content Security Policy/,
  );
});

test("much play with no backup brings a reminder, which a backup ends", async ({ player }) => {
  await player.newCharacter();
  await player.button("Gain a ration").click({ clickCount: 100 });
  await player.tap("Home", "Back up now");
  await player.download();
  await player.tap("Close");
  await expect(player.button("Back up now")).toBeHidden();
});

test("each sheet prints on one page, blank or filled in", async ({ player, page }) => {
  const backup = readFileSync("test/fixtures/format-1/backup.json", "utf8");
  await player.tap("Settings");
  await player.offerBackup(backup);
  await player.sees("In this backup");
  await player.tap("Import", "See my sheets");
  for (const path of ["quest", "aq", ...JSON.parse(backup).sheets.map(({ game, id }) => `${game}/${id}`)]) {
    await page.goto(`${player.url}#/print/${path}`);
    await page.getByRole("article").waitFor();
    for (const format of ["A4", "Letter"]) {
      expect(
        String(await page.pdf({ format })).match(/\/Type \/Page\b/g),
        `${path} on ${format}`,
      ).toHaveLength(1);
    }
  }
});
