import { test } from "../browser/fixtures.ts";
import { survivesKills } from "../browser/kill.ts";
import { RAPID_PLAYS } from "../browser/rapid-play.ts";

test("killed 3 times in rapid play, the browser keeps every move shown as saved", ({ launchPhone }) =>
  survivesKills(launchPhone, RAPID_PLAYS["a Quest Sheet's pack"], 3));
