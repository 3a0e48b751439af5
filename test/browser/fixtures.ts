import { test as base, chromium, expect } from "@playwright/test";
import { chromiumPath } from "../../scripts/chromium.ts";
import { phoneWithCamera } from "./camera.ts";
import { loadDice } from "./loaded-dice.ts";
import { Player } from "./player.ts";
import { serve } from "./server.ts";

export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async server({}, use) {
    const server = await serve();
    await use(server);
    server.stop();
  },

  /** Every test also fails on an uncaught error, a breach of the policy, or a request to another origin. */
  async player({ context, page, server }, use) {
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on(
      "console",
      (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
    );
    context.on(
      "request",
      (request) =>
        /^(?!blob:)/.test(request.url()) &&
        !request.url().startsWith(server.url) &&
        faults.push(request.url()),
    );
    await context.addInitScript(loadDice);
    const player = new Player(page, server.url);
    await player.open();
    await use(player);
    expect(faults).toEqual([]);
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async cameraPhone({}, use, info) {
    const phones = [];
    await use(async () => phones[phones.push(await phoneWithCamera(info, `phone-${phones.length}`)) - 1]);
    for (const { page } of phones) await page.context().close();
  },

  /** Starts a whole browser on a profile that outlives it, as a phone's does. */
  async launchPhone({ launchOptions, viewport, server }, use, info) {
    const contexts = [];
    await use(async (profile = "profile") => {
      const context = await chromium.launchPersistentContext(info.outputPath(profile), {
        ...launchOptions,
        executablePath: chromiumPath(),
        viewport,
      });
      contexts.push(context);
      await context.addInitScript(loadDice);
      return new Player(context.pages()[0], server.url);
    });
    for (const context of contexts) await context.close();
  },
});
