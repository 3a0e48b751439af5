import { test } from "../../test/browser/fixtures.ts";
import { TOURS } from "../../test/browser/tours.ts";

const SHOTS = [
  { tour: TOURS.quest, screen: "fight", colorScheme: "light" },
  { tour: TOURS.quest, screen: "map", colorScheme: "dark" },
  { tour: TOURS.character, screen: "owed", colorScheme: "light" },
  { tour: TOURS.melee, screen: "melee", colorScheme: "dark" },
] as const;

test.use({ viewport: { width: 390, height: 760 }, deviceScaleFactor: 1.5 });

for (const { tour, screen, colorScheme } of SHOTS) {
  test(screen, async ({ player, page }) => {
    await page.emulateMedia({ colorScheme });
    await tour(player, async (reached: string) => {
      if (reached !== screen) return;
      await player.saved();
      await page.screenshot({ path: `docs/images/${screen}.png` });
    });
  });
}
