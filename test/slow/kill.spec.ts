import { test } from "../browser/fixtures.ts";
import { survivesKills } from "../browser/kill.ts";
import { RAPID_PLAYS } from "../browser/rapid-play.ts";

test.use({ serviceWorkers: "allow" });

// All games share one way to save. A Quest Sheet is killed in the everyday suite.
for (const [name, kills] of [
  ["an AQ character's rations", 10],
  ["a GM's attacks", 3],
]) {
  test(`killed ${kills} times in ${name}, the browser keeps every move shown as saved`, ({ launchPhone }) =>
    survivesKills(launchPhone, RAPID_PLAYS[name], kills));
}
