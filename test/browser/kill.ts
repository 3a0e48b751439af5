import { expect } from "@playwright/test";
import { seededRandom } from "../random.ts";
import { beginPlay, exportedSheet, movesIn } from "./rapid-play.ts";

/** Runs in the page: taps every few milliseconds, and reports each figure that is shown as saved. */
function tapForEver(button, shown) {
  const report = () =>
    document.querySelector(".titles span").textContent === "Saved" &&
    console.log(`saved ${shown.exec(document.querySelector("main").textContent)[0]}`);
  new MutationObserver(report).observe(document.querySelector(".sheet"), {
    subtree: true,
    characterData: true,
    childList: true,
  });
  let taps = 0;
  // Bursts with gaps between, so that a kill can find the queue either full or empty.
  // They stop in time for 20 runs to stay under the most rations that a sheet holds.
  setInterval(() => ++taps % 12 < 4 && taps < 140 && button.click(), 10);
}

export async function killBrowser(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const closed = context.waitForEvent("close");
  // Playwright starts the browser as the leader of its own process group, so this takes its helpers too.
  process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;
}

export async function survivesKills(launchPhone, play, kills) {
  const random = seededRandom(kills);
  let player = await launchPhone();
  await player.open();
  const entries = await beginPlay(player, play);
  let shownSaved = 0;
  for (let kill = 0; kill < kills; kill++) {
    const before = shownSaved;
    player.page.on("console", (message) => {
      if (message.text().startsWith("saved"))
        shownSaved = Math.max(shownSaved, movesIn(message.text(), play));
    });
    await player.button(play.button).evaluate(tapForEver, play.shown);
    await expect.poll(() => shownSaved, { intervals: [20] }).toBeGreaterThan(before);
    await new Promise((resolve) => setTimeout(resolve, random() * 400));
    await killBrowser(player.page.context());

    player = await launchPhone();
    await player.open();
    const { state, journal, steps } = await exportedSheet(player);
    const moves = play.moves(play.stored(state));
    expect(moves).toBeGreaterThanOrEqual(shownSaved);
    expect(journal).toHaveLength(entries + moves);
    expect(steps.at(-1).edits.map(({ after }) => after)).toContain(play.stored(state));
    shownSaved = moves;
    await play.ready?.(player);
  }
}
