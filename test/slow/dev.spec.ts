import { expect, test } from "@playwright/test";
import { createServer } from "vite";
import { Player } from "../browser/player.ts";
import { freePort } from "./webdriver.ts";

test("the dev server draws the map, with no reload on the way", async ({ page }, info) => {
  const server = await createServer({
    logLevel: "silent",
    cacheDir: info.outputPath("cache"),
    server: { host: "127.0.0.1", port: await freePort() },
  });
  try {
    const player = new Player(page, (await server.listen()).resolvedUrls.local[0]);
    await player.open();
    await page.evaluate(() => Reflect.set(window, "unreloaded", true));
    await player.newQuest();
    await player.turnTo(1, 7);
    await player.tab("Map");
    await player.tap("Zoom in");
    expect(await page.evaluate(() => window.unreloaded)).toBe(true);
  } finally {
    await server.close();
    // Vite set this for the whole process, where it would spoil the builds of later tests.
    delete process.env.NODE_ENV;
  }
});
