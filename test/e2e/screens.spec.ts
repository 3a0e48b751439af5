import { test } from "../browser/fixtures.ts";
import { expectAccessible, expectSoundLayout } from "../browser/inspect.ts";
import { TOURS } from "../browser/tours.ts";

test.use({ viewport: { width: 320, height: 568 } });

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: on the smallest phone, every screen fits, has 44 px controls and passes axe`, ({
    player,
    page,
  }) =>
    tour(player, async (screen) => {
      await expectSoundLayout(page, screen);
      await expectAccessible(page, screen);
    }));
}
