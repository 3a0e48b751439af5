import { expect, test } from "../browser/fixtures.ts";
import { Player } from "../browser/player.ts";

test.use({ serviceWorkers: "allow" });

const READY = /^Ready to work offline/;
const NOT_READY = /^Not ready to work offline/;

async function regainSignal({ page }, server) {
  server.cut(() => false);
  await page.evaluate(() => dispatchEvent(new Event("online")));
}

async function expectToPlayOffline(player, server) {
  await player.sees(READY);
  await expect(player.button("Update now")).toBeHidden();
  server.stop();
  await player.open();
  await player.newCharacter();
}

const LOSSES = {
  "one file": async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.delete((await cache.keys()).find(({ url }) => /assets\/aq-.*js/.test(url)));
  },
  "the cache and the service worker": async () => {
    await caches.delete((await caches.keys())[0]);
    await (await navigator.serviceWorker.getRegistration()).unregister();
  },
};

for (const [what, lose] of Object.entries(LOSSES)) {
  test(`with ${what} lost, it is not ready offline until there is a signal`, async ({
    player,
    page,
    server,
  }) => {
    await player.tap("Settings");
    await player.sees(READY);
    server.cut(() => true);
    await page.evaluate(lose);
    await player.tap("Home", "Settings");
    await player.sees(NOT_READY);
    await regainSignal(player, server);
    await expectToPlayOffline(player, server);
  });
}

test("an interrupted first download is finished when there is a signal", async ({ page, server }) => {
  const player = new Player(page, server.url);
  const interrupted = new Promise((resolve) =>
    server.cut(({ url }) => url.includes("assets/aq-") && !resolve()),
  );
  await player.open();
  await player.tap("Settings");
  await interrupted;
  await expect
    .poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())))
    .toBe(true);
  await player.sees(NOT_READY);
  await regainSignal(player, server);
  await expectToPlayOffline(player, server);
});

for (const [what, file, open, words] of [
  ["a game", "assets/aq-", "New AQ character", "Try an example"],
  ["a dialog", "assets/transfer-", "Scan", "Or paste its text"],
]) {
  test(`${what} that could not be loaded is tried again when it is next wanted`, async ({ page, server }) => {
    server.cut(({ url }) => url.includes(file));
    const player = new Player(page, server.url);
    await player.open();
    await player.tap(open);
    await player.sees("Something went wrong");
    await page.goBack();
    server.cut(() => false);
    await player.tap(open);
    await player.sees(words);
  });
}
