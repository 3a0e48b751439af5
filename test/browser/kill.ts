import { expect } from "@playwright/test";
import { seededRandom } from "../random.ts";

/** Runs in the page: gains a ration every few milliseconds, and reports each count that is shown as saved. */
function tapForEver() {
  const rations = () => /Rations × (\d+)/.exec(document.querySelector("main").textContent)[1];
  const report = () =>
    document.querySelector(".titles span").textContent === "Saved" && console.log(`saved ${rations()}`);
  new MutationObserver(report).observe(document.querySelector(".sheet"), {
    subtree: true,
    characterData: true,
    childList: true,
  });
  let taps = 0;
  // Bursts with gaps between, so that a kill can find the queue either full or empty.
  // They stop in time for 20 runs to stay under the most rations that a sheet holds.
  setInterval(
    () => ++taps % 12 < 4 && taps < 140 && document.querySelector('[aria-label="Gain a ration"]').click(),
    10,
  );
}

export async function killBrowser(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const closed = context.waitForEvent("close");
  // Playwright starts the browser as the leader of its own process group, so this takes its helpers too.
  process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;
}

export async function survivesKills(launchPhone, kills) {
  const random = seededRandom(kills);
  let player = await launchPhone();
  await player.open();
  await player.newCharacter();
  let shownSaved = 0;
  for (let kill = 0; kill < kills; kill++) {
    const before = shownSaved;
    player.page.on("console", (message) => {
      shownSaved = Math.max(shownSaved, Number(/^saved (\d+)$/.exec(message.text())?.[1] ?? 0));
    });
    await player.page.evaluate(tapForEver);
    await expect.poll(() => shownSaved, { intervals: [20] }).toBeGreaterThan(before);
    await new Promise((resolve) => setTimeout(resolve, random() * 400));
    await killBrowser(player.page.context());

    player = await launchPhone();
    await player.open();
    await player.tap("Sheet options", "Export this sheet");
    const [{ state, journal, steps }] = JSON.parse(await player.download()).sheets;
    const [{ rations }] = state.party;
    await player.tap("Close", "Close");
    expect(rations).toBeGreaterThanOrEqual(shownSaved);
    expect([journal.length - 1, steps.at(-1).edits[0].after]).toEqual([rations, rations]);
    shownSaved = rations;
  }
}
