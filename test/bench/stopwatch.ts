/** Runs in the page, before the app. Times end when the frame that shows the result has been painted. */
export function installStopwatch() {
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(0);
      }),
    );
  const changedTo = (holds) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!holds()) return;
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(document, { subtree: true, childList: true, characterData: true });
    });
  const shown = (selector) => changedTo(() => document.querySelector(selector)).then(painted);
  const nextTap = () =>
    new Promise((resolve) =>
      addEventListener("click", () => resolve(performance.now()), { capture: true, once: true }),
    );

  window.launched = shown(".meter");
  window.timeTap = async () => {
    const start = await nextTap();
    const status = () => document.querySelector(".titles span").textContent;
    const saved = changedTo(() => status() !== "Saved").then(() => changedTo(() => status() === "Saved"));
    return { painted: (await painted()) - start, saved: (await saved) - start };
  };
  window.timeUntil = async (selector) => {
    const start = await nextTap();
    return (await shown(selector)) - start;
  };
}

const REST_MS = 150;

/** Times one real tap. `start` runs in the page, and gives a promise of the time. */
async function timed(control, start, argument) {
  const page = control.page();
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  await page.evaluate(start, argument);
  // Uneven, so that taps fall anywhere in a frame.
  await page.waitForTimeout(REST_MS + Math.random() * 17);
  await page.mouse.click(x + width / 2, y + height / 2);
  // Asking at once would have the page answer Playwright while it is being timed.
  await page.waitForTimeout(REST_MS);
  return page.evaluate(() => window.timing);
}

export const timeTap = (control) => timed(control, () => Reflect.set(window, "timing", window.timeTap()));

export const timeUntil = (control, selector) =>
  timed(control, (selector) => Reflect.set(window, "timing", window.timeUntil(selector)), selector);

export async function timeLaunch({ page, url }) {
  await page.goto("about:blank");
  await page.waitForTimeout(REST_MS);
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForTimeout(1000);
  return page.evaluate(() => window.launched);
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Takes each measure in turn, round after round, so that the machine's noise falls on all alike. */
export async function alternating(rounds, measures) {
  const samples = Object.fromEntries(Object.keys(measures).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, measure] of Object.entries(measures)) samples[name].push(await measure());
  }
  return samples;
}
