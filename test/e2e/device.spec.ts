import { expect, test } from "../browser/fixtures.ts";

test("the wake lock is held while its switch is on, and asked for again on return", async ({
  player,
  page,
}) => {
  await page.evaluate(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      window.locks.push("held");
      return { release: () => window.locks.push("released") };
    };
  });
  await player.tap("Settings");
  await player.toggle("Keep the screen awake");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await player.toggle("Keep the screen awake");
  await expect.poll(() => page.evaluate(() => window.locks)).toEqual(["held", "held", "released"]);
});

test("a hit buzzes, and a tie does not", async ({ player, page }) => {
  await page.evaluate(() => {
    window.buzzes = 0;
    navigator.vibrate = () => ++window.buzzes;
  });
  await player.newQuest();
  await player.startFight(9, 18);
  await player.dice(3, 3, 3, 3, 1, 1, 6, 6);
  await player.tap("Fight round", "Fight round");
  await player.reads("you hit");
  await expect.poll(() => page.evaluate(() => window.buzzes)).toBe(1);
});

test("persistent storage is asked for after the first save, and its true state is shown", async ({
  player,
  page,
}) => {
  await page.evaluate(() => {
    navigator.storage.persisted = async () => window.asked === true;
    navigator.storage.persist = async () => Reflect.set(window, "asked", true);
  });
  await player.tap("Settings");
  await player.sees("Storage is not persistent");
  await player.tap("Home");
  await player.newQuest();
  await player.tap("Home", "Settings");
  await player.sees("Storage is persistent");
});

test("the browser's offer to install becomes a button", async ({ player, page }) => {
  await page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event("beforeinstallprompt"), {
        prompt: () => Reflect.set(window, "prompted", true),
      }),
    ),
  );
  await player.tap("Install Satchel");
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});

test.describe("on an iPhone", () => {
  test.use({
    userAgent:
      "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Version/18.4 Safari/604.1",
  });

  test("Home gives the steps to install, and the reason", async ({ player }) => {
    await player.sees("Add to Home Screen");
    await player.sees("Safari erases");
  });
});

test("both games can be played by keyboard alone", async ({ player, page }) => {
  async function reach(control) {
    await control.waitFor();
    for (
      let presses = 0;
      presses < 80 && !(await control.evaluate((element) => element === document.activeElement));
      presses++
    ) {
      await page.keyboard.press("Tab");
    }
    await expect(control).toBeFocused();
  }
  async function press(...names) {
    for (const name of names) {
      await reach(player.button(name));
      await page.keyboard.press("Enter");
    }
  }
  await press("New Quest Sheet", "Start", "New fight");
  await reach(player.field("Enemy Dexterity"));
  await page.keyboard.type("0");
  await page.keyboard.press("Tab");
  await page.keyboard.type("9\n");
  await player.dice(1, 1, 6, 6);
  await press("Fight round");
  await player.has("Enemy Strength", 3);

  await press("Home", "New AQ character", "Start", /^Check HEA/);
  await player.button("Close").waitFor();
  await page.keyboard.press("Escape");
  await expect(player.button(/^Check HEA/)).toBeFocused();
  await press(/^Check HEA/, /^3d6/);
  await player.reads("HEA check");
});
