import { codesShown } from "../browser/camera.ts";
import { expect, test } from "../browser/fixtures.ts";

/* Code that does not arrive, or does not work, when there is no offline copy to fall back on. */

const NOT_LOADED = "Part of Satchel could not be loaded";

const reload = (player) => Promise.all([player.page.waitForEvent("load"), player.tap("Reload")]);

for (const [what, file, taps, words] of [
  ["a game", "assets/aq-", ["New AQ character"], "Try an example"],
  ["a dialog", "assets/transfer-", ["Scan"], "Or paste its text"],
  ["a game that a scan needs", "assets/gm-", ["Scan"], "Or paste its text"],
  ["a game that an import needs", "assets/gm-", ["Settings", "Import backup"], "Backup file"],
  ["a game that an export needs", "assets/gm-", ["Settings", "Export backup"], "0 sheets"],
]) {
  test(`${what} that could not be loaded offers a reload, and nothing else`, async ({
    player,
    page,
    server,
  }) => {
    server.cut(({ url }) => url.includes(file));
    await player.tap(...taps);
    await player.sees(NOT_LOADED);
    await expect(page.getByRole("alert").getByRole("button")).toHaveText(["Reload"]);
    server.cut(() => false);
    await reload(player);
    if (what !== "a game") await player.tap(taps.at(-1));
    await player.sees(words);
    await expect(page.getByText(NOT_LOADED)).toBeHidden();
  });
}

test("what could not be loaded is not asked for again, and the reload keeps moves and typing", async ({
  player,
  page,
  server,
}) => {
  await player.newQuest();
  await player.turnTo(10);
  await player.tap("Decrease Strength");
  server.cut(({ url }) => url.includes("assets/Reference-"));
  await player.tap("Sheet options", "Rules reference");
  await player.sees(NOT_LOADED);
  server.cut(() => false);
  await player.tap("Close", "Close", "Notes and exits of section 10");
  await player.fill({ Note: "troll" });
  await page.keyboard.press("Escape");
  await player.fill({ Notes: "Ask at the mill" });
  await player.tap("Change Skill", "Rules: Scores");
  await player.sees(NOT_LOADED);
  await reload(player);
  await player.has("Strength", 17);
  await player.sees("troll");
  await expect(player.field("Notes")).toHaveValue("Ask at the mill");
  await player.tap("Undo", "Sheet options", "Rules reference");
  await player.sees("Priests of Tost");
});

test("a failure that no screen shows is told in a banner", async ({ player, page, server }) => {
  await player.newQuest({ Name: "Kestrel" });
  await player.tap("Home");
  await page.reload();
  server.cut(({ url }) => url.includes("assets/quest-"));
  await player.tap("Options for Kestrel", "Duplicate", "Close");
  await player.sees(NOT_LOADED);
  server.cut(() => false);
  await reload(player);
  await player.tap("Options for Kestrel", "Duplicate");
  await expect(player.sheetNames).toHaveCount(2);
});

const READER = "**/code-reader-worker-*.js";
const READER_FAILED = "Satchel’s code reader is not working";
const running = (body) => (route) => route.fulfill({ contentType: "text/javascript", body });

const READER_FAULTS = {
  "cannot be loaded": (route) => route.abort(),
  "never starts": running(""),
  throws: running('postMessage("ready"); onmessage = () => { throw new Error("No canvas"); }'),
  "never answers": running('postMessage("ready")'),
};

for (const [what, fault] of Object.entries(READER_FAULTS)) {
  test(`a code reader that ${what} is reported, text can be pasted, and it can be tried again`, async ({
    player,
    page,
    context,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate(() => {
      const pen = document.createElement("canvas").getContext("2d");
      setInterval(() => pen.fillRect(0, 0, 9, 9), 50);
      navigator.mediaDevices.getUserMedia = async () => pen.canvas.captureStream();
    });
    await player.newQuest();
    await player.tap("Sheet options", "Send to a phone", "Copy as text");
    const photos = (await codesShown(player)).map((buffer) => ({
      name: "code.png",
      mimeType: "image/png",
      buffer,
    }));
    await context.route(READER, fault);

    await page.clock.install();
    // The app waits 8 seconds for a reader that is silent.
    const failure = () =>
      expect(async () => {
        await page.clock.runFor(2000);
        await expect(player.top.getByText(READER_FAILED).first()).toBeVisible({ timeout: 100 });
      }).toPass({ intervals: [0], timeout: 15_000 });

    await player.tap("Close", "Scan a code");
    await failure();
    await expect(player.top.getByText("Hold the code")).toBeHidden();
    await player.fill({ "Or paste its text": await page.evaluate(() => navigator.clipboard.readText()) });
    await player.sees("In this code");

    await player.tap("Close", "Sheet options", "Scan a code");
    await player.field("Or read a photo of it").setInputFiles(photos);
    await failure();
    await expect(player.top.getByText("No code can be read")).toBeHidden();
    await context.unroute(READER);
    await player.tap("Try again");
    await player.sees("Hold the code");
    await player.field("Or read a photo of it").setInputFiles(photos);
    await player.sees("In this code");
  });
}
