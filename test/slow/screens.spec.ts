import { test } from "../browser/fixtures.ts";
import { expectAccessible, expectSoundLayout } from "../browser/inspect.ts";
import { TOURS } from "../browser/tours.ts";

const VIEWS = {
  "a phone": [390, 844, "100%"],
  "the smallest phone": [320, 568, "100%"],
  landscape: [844, 390, "100%"],
  "a tablet": [1024, 768, "100%"],
  "200% text": [320, 568, "200%"],
};

/** A tour is walked in the first of its views, and each screen is turned to the others. */
const WALKS = [
  // What axe finds seldom depends on the size, and it takes most of the time.
  { views: ["a phone", "landscape", "a tablet"], themes: ["dark", "light"] },
  { views: ["200% text", "the smallest phone"], themes: [] },
];

/** A theme changes nothing else. */
const OF_COLOUR = ["color-contrast", "link-in-text-block"];

async function turnTo(page, view) {
  const [width, height, text] = VIEWS[view];
  await page.setViewportSize({ width, height });
  await page.evaluate(async (text) => {
    document.documentElement.style.setProperty("font-size", text);
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  }, text);
}

for (const { views, themes } of WALKS) {
  for (const [name, tour] of Object.entries(TOURS)) {
    test(`${name}: every screen fits ${views.join(", ")}${themes[0] ? ", and passes axe in both themes" : ""}`, async ({
      player,
      page,
    }) => {
      await turnTo(page, views[0]);
      await tour(player, async (screen) => {
        for (const view of views.toReversed()) {
          await turnTo(page, view);
          await expectSoundLayout(page, `${screen}, ${view}`);
        }
        for (const colorScheme of themes) {
          await page.emulateMedia({ colorScheme });
          await expectAccessible(
            page,
            `${screen}, ${colorScheme}`,
            colorScheme === "dark" ? OF_COLOUR : undefined,
          );
        }
      });
    });
  }
}
