import { test } from "../browser/fixtures.ts";
import { survivesKills } from "../browser/kill.ts";

test("killed 3 times in rapid play, the browser keeps every move shown as saved", ({ launchPhone }) =>
  survivesKills(launchPhone, 3));
