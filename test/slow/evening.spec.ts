import { expect, test } from "../browser/fixtures.ts";

const [GUNSLINGER, SAILOR, PRIEST] = ["Dry Gulch gunslinger", "Jaern adventurer", "Priest of Tost"];

test("a GM's evening, offline, from scanning the party to awarding experience", async ({ cameraPhone }) => {
  const [gm, players] = [await cameraPhone(), await cameraPhone()];
  const cardsHave = async (...dp) => {
    for (const [place, name] of [GUNSLINGER, SAILOR, PRIEST].entries()) await gm.has(`${name} DP`, dp[place]);
  };
  const playersScan = async () => {
    await players.facing(gm);
    await players.tap("Sheet options", "Scan a code");
  };

  await gm.tap("New GM's table", "Start");
  for (const name of [GUNSLINGER, SAILOR, PRIEST]) {
    await players.example(name);
    await players.tap("Sheet options", "Send to a phone");
    await gm.facing(players);
    await gm.tap("Add to the party", "Scan");
    await gm.button(`Open ${name}`).waitFor();
    await players.tap("Close", "Close", "Home");
  }
  await cardsHave(18, 20, 24);

  await gm.tab("Encounters");
  await gm.tap("Prepare an encounter");
  await gm.fill({ "Encounter name": "The lagoon" });
  await gm.tap("Add creatures", "Add Giant Squid", "Add creatures");
  await gm.fill({ "How many": 6 });
  await gm.tap("Add Piranha", "Save encounter", /^The lagoon/, "Start it");
  await gm.dice(1, 2, 6, 5);
  await gm.tap("Giant Squid attacks");
  await gm.button("Roll initiative").last().click();

  // The squid's 8 + 4 meets the priest's defence of 12: 24 − (5 + 3) = 16.
  await gm.dice(8, 5, 3);
  await gm.tap(`Teeth at ${PRIEST}`);
  // Six piranha go two to a character. A natural 1 misses, and a 20 doubles: 18 − 2 × 3 = 12.
  await gm.dice(1, 20, 3);
  await gm.tap("Piranha attacks", `Bite at ${GUNSLINGER}`);
  await cardsHave(12, 20, 16);

  await gm.saved();
  await gm.page.reload();
  await gm.sees("4 yet to act");
  // Both hit: 20 − 2 − 4 = 14.
  await gm.dice(9, 9, 2, 4);
  await gm.tap("Piranha attacks", `Bite at ${SAILOR}`);
  await cardsHave(12, 14, 16);

  // A miss needs no damage.
  await gm.tap(`${SAILOR} attacks`);
  await gm.fill({ "To hit": 2 });
  await gm.tap("Does it hit?");
  await gm.reads("misses");

  // 19 beats the squid's 3: 48 − 7 = 41.
  await gm.tap(`${PRIEST} attacks`);
  await gm.fill({ "To hit": 19, Damage: 7 });
  await gm.tap("Does it hit?");
  await expect(gm.button("Giant Squid: 41 DP")).toBeVisible();
  await gm.tap("End melee");

  await players.text(PRIEST).click();
  await gm.tap(`Hand 1 hit to ${PRIEST}`, "Close");
  await gm.tap(`Hand 1 hit to ${PRIEST}`);
  await playersScan();
  await players.tap("Import");
  await players.has("DP", 16);
  await players.tap("Sheet options", "Scan a code");
  await players.sees("taken that already");
  await expect(players.button("Import")).toBeHidden();
  await players.page.reload();
  await players.has("DP", 16);

  await gm.tap("They have it");
  await expect(gm.button(`Hand 1 hit to ${PRIEST}`)).toBeHidden();
  await gm.tab("Party");
  await gm.tap("Hand over");
  await gm.pick("Experience");
  await gm.fill({ "Experience each": 250 });
  await gm.tap("Show the code");
  await playersScan();
  await players.tap("Import");
  await players.reads("250");

  await gm.tap("Close", "Hand over");
  await gm.choose("To", PRIEST);
  await gm.pick("Poison");
  await gm.choose("Which poison", "Urchin poison");
  await gm.tap("Show the code");
  await playersScan();
  await players.tap("Import");
  await players.sees(/Resist Urchin poison with HEA/);
});
