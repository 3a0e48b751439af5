import { test as base, expect } from "../browser/fixtures.ts";
import { PHONE_STORIES } from "../browser/phone-stories.ts";
import { STAND_INS } from "../browser/stand-ins.ts";
import { driverFor, startWebKit } from "./webdriver.ts";

const test = base.extend({
  async webkit({ server }, use, info) {
    const { command, stop } = await startWebKit(info.outputPath("home"));
    await use(driverFor(command, server.url));
    stop();
  },
});

for (const [name, story] of Object.entries(PHONE_STORIES)) {
  test(`in WebKit: ${name}`, ({ server, webkit }) => {
    server.inject(STAND_INS);
    return story(webkit);
  });
}

test("in WebKit: create, play, stop the server, reload", async ({ server, webkit }) => {
  const { visit, reload, run, tap, type } = webkit;
  const shows = (text) => expect.poll(() => run("document.body.textContent")).toContain(text);
  const has = (meter, value) =>
    expect
      .poll(() =>
        run(`document.querySelector('[role=meter][aria-label="${meter}"]')?.getAttribute('aria-valuenow')`),
      )
      .toBe(value);

  await visit("");
  await tap("New AQ character", "Start", ...Array(5).fill("Decrease DP"));
  await has("DP", "5");
  await shows("Saved");
  await expect.poll(() => run("navigator.serviceWorker.controller !== null")).toBe(true);
  server.stop();
  await reload();
  await has("DP", "5");
  await shows("Roll to stay conscious");
  await tap("Stress HEA", "Check HEA", "3d6");
  await shows("HEA check:");

  await tap("Home", "New Quest Sheet", "Start", "New fight");
  await type("Enemy Dexterity", "0");
  await type("Enemy Strength", "20");
  await tap("Start fight", "Fight round");
  await shows("After 1 round");
  await shows("Saved");
  await reload();
  await shows("After 1 round");
  await tap("Map", "Turn to a section");
  await type("Section", "7");
  await tap("Turn to", "Zoom in");
});
