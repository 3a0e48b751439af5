import { test } from "../browser/fixtures.ts";
import { survivesKills } from "../browser/kill.ts";
import { RAPID_PLAYS } from "../browser/rapid-play.ts";

for (const [name, play] of Object.entries(RAPID_PLAYS)) {
  test(`killed 20 times in ${name}, the browser keeps every move shown as saved`, ({ launchPhone }) =>
    survivesKills(launchPhone, play, 20));
}
