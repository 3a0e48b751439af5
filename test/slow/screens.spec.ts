import { test } from "../browser/fixtures.ts";
import { expectAccessible, expectSoundLayout } from "../browser/inspect.ts";
import { TOURS } from "../browser/tours.ts";

const VIEWS = [
  { view: "a phone", width: 390, height: 844, text: "100%", themes: ["dark", "light"] },
  { view: "the smallest phone", width: 320, height: 568, text: "100%" },
  { view: "landscape", width: 844, height: 390, text: "100%" },
  { view: "a tablet", width: 1024, height: 768, text: "100%" },
  { view: "200% text", width: 320, height: 568, text: "200%" },
];

// What axe finds seldom depends on the size, and it takes most of the time.
for (const { view, width, height, text, themes = [] } of VIEWS) {
  for (const [name, tour] of Object.entries(TOURS)) {
    test(`${name}: with ${view}, every screen fits${themes[0] ? ", and passes axe in both themes" : ""}`, async ({
      player,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await page.evaluate((text) => document.documentElement.style.setProperty("font-size", text), text);
      await tour(player, async (screen) => {
        await expectSoundLayout(page, screen);
        for (const colorScheme of themes) {
          await page.emulateMedia({ colorScheme });
          await expectAccessible(page, `${screen}, ${colorScheme}`);
        }
      });
    });
  }
}
