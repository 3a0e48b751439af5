import { FORMAT } from "../../src/storage/format.ts";
import { expect, test } from "../browser/fixtures.ts";
import { killBrowser } from "../browser/kill.ts";
import { fixture } from "../fixtures.ts";

const DATABASE = JSON.parse(fixture("format-1/in-play-database"));

/** Runs in the page. Writes `records`, and gives every record that is then stored. */
async function inDatabase(records) {
  const done = (request, event = "success") =>
    new Promise((resolve) => request.addEventListener(event, () => resolve(request.result)));
  const database = await done(indexedDB.open("satchel-character-sheets"));
  const stores = [...database.objectStoreNames];
  const tx = database.transaction(stores, "readwrite", { durability: "strict" });
  for (const store of stores)
    for (const [key, value] of records[store] ?? []) tx.objectStore(store).put(value, key);
  const reads = stores.map((store) => [store, tx.objectStore(store).getAll()]);
  await done(tx, "complete");
  database.close();
  return Object.fromEntries(reads.map(([store, { result }]) => [store, result]));
}

async function withFormat1(player) {
  await player.page.goto(`${player.url}#/`);
  await player.button("New Quest Sheet").waitFor();
  const stored = await player.page.evaluate(inDatabase, DATABASE);
  await player.page.reload();
  return stored;
}

const openSheet = (player, name) => player.role("heading", name).click();
const formats = async ({ page }) => (await page.evaluate(inDatabase, {})).heads.map(({ format }) => format);

test("a phone that last ran format 1 finds every sheet as it left it, with Undo and Redo", async ({
  player,
}) => {
  await withFormat1(player);
  await openSheet(player, "Kestrel");
  await player.has("Enemy Strength", 8);
  await player.tap("Redo");
  await player.has("Enemy Strength", 6);
  await player.tap("Undo", "Undo");
  await player.has("Strength", 20);
  await player.tab("Attempts");
  await player.tap("Return to Section 47");
  for (const words of ["2 gold rings", "Key marked x3", "The door hums"])
    await expect(player.text(words)).toBeVisible();
  await expect(player.field("Notes")).toHaveValue("Mind the pump room");

  await player.tap("Home");
  await openSheet(player, "Priest of Tost");
  await player.has("DP", 4);
  await player.sees("Held by Giant Squid");
  await player.sees("5d6 against STR");
  await player.sees(/to hit · Chill|target · Chill/);
  await player.tap("Redo");
  await player.has("DP", 3);
  await player.dice(6);
  await player.tap("Roll to stay conscious", "Undo", "Undo", "Undo", "Undo", "Undo");
  await player.has("DP", 24);
  await expect(player.text("You are held")).toBeHidden();
  await player.tap("Undo", "Undo");
  await expect(player.button("Giant Squid: 48 DP")).toBeVisible();

  await player.tap("Home");
  await openSheet(player, "Jaern adventurer");
  await player.dice(1, 1, 1);
  await player.tap("Roll to resist", "It hits", "Brigand: 8 DP");
  await player.sees("Held by you");
  await player.tap("Close");
  await player.saved();
  expect(await formats(player)).toEqual([FORMAT, FORMAT, FORMAT]);
});

/** Runs in the page: stops it for good when the migration has erased the old records and written some of the new. */
function freezeInMidMigration() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    const request = put.apply(this, args);
    if (this.name === "steps") {
      request.addEventListener("success", () => {
        console.log("migrating");
        for (;;);
      });
    }
    return request;
  };
}

test("killed in the middle of the migration, the browser has lost nothing, and migrates on the next try", async ({
  launchPhone,
}) => {
  const first = await launchPhone();
  const before = await withFormat1(first);
  await first.page.evaluate(freezeInMidMigration);
  const frozen = first.page.waitForEvent("console", (message) => message.text() === "migrating");
  await first.role("heading", "Priest of Tost").evaluate((heading) => heading.click());
  await frozen;
  await killBrowser(first.page.context());

  const player = await launchPhone();
  await player.page.goto(`${player.url}#/`);
  expect(await player.page.evaluate(inDatabase, {})).toEqual(before);
  await openSheet(player, "Priest of Tost");
  await player.tap("Redo");
  await player.has("DP", 3);
  await player.saved();
  expect((await formats(player)).sort()).toEqual([1, 1, FORMAT]);
});
