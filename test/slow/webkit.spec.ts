import { expect, test } from "../browser/fixtures.ts";
import { startWebKit } from "./webdriver.ts";

test("in WebKit: create, play, stop the server, reload", async ({ server }, info) => {
  const { command, stop } = await startWebKit(info.outputPath("home"));
  const run = (script) => command("execute/sync", { script: `return ${script}`, args: [] });
  const shows = (text) => expect.poll(() => run("document.body.textContent")).toContain(text);
  const has = (meter, value) =>
    expect
      .poll(() =>
        run(`document.querySelector('[role=meter][aria-label="${meter}"]')?.getAttribute('aria-valuenow')`),
      )
      .toBe(value);
  const find = async (xpath) => Object.values(await command("element", { using: "xpath", value: xpath }))[0];
  const type = async (label, text) =>
    command(`element/${await find(`//input[@id=//label[.="${label}"]/@for]`)}/value`, { text });
  async function tap(...names) {
    for (const name of names) {
      const xpath = `//button[@aria-label="${name}" or starts-with(normalize-space(), "${name}")]`;
      // WebDriver does not wait for a button to take taps: it fails without tapping.
      await expect(async () => command(`element/${await find(xpath)}/click`)).toPass({ timeout: 30_000 });
    }
  }

  try {
    await command("timeouts", { implicit: 15_000 });
    await command("url", { url: server.url });
    await tap("New AQ character", "Start", ...Array(5).fill("Decrease DP"));
    await has("DP", "5");
    await shows("Saved");
    await expect.poll(() => run("navigator.serviceWorker.controller !== null")).toBe(true);
    server.stop();
    await command("refresh");
    await has("DP", "5");
    await shows("Roll to stay conscious");
    await tap("Stress HEA", "Check HEA", "3d6");
    await shows("HEA check:");

    await tap("Home", "New Quest Sheet", "Start", "New fight");
    await type("Enemy Dexterity", "0");
    await type("Enemy Strength", "20");
    await tap("Start fight", "Fight round");
    await shows("Round 2");
    await shows("Saved");
    await command("refresh");
    await shows("Round 2");
    await tap("Map");
    await type("Section", "7");
    await tap("Turn to", "Zoom in");
  } finally {
    stop();
  }
});
