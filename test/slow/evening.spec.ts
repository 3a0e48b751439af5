import { expect, test } from "../browser/fixtures.ts";

test.use({ serviceWorkers: "allow" });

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
  await gm.button("Roll initiative").last().click();

  // The squid's 8 + 4 meets the priest's defence of 12: 24 − (5 + 3) = 16.
  await gm.dice(8, 5, 3);
  await gm.tap(`Teeth at ${PRIEST}`);
  await gm.reads(`Tell ${PRIEST}: 8 damage.`);
  await players.text(PRIEST).click();
  await players.tap("Change DP", "8", "Take damage");
  await players.has("DP", 16);
  // Six piranha go two to a character. A natural 1 misses, and a 20 doubles: 18 − 2 × 3 = 12.
  await gm.dice(1, 20, 3);
  await gm.tap(`Bite at ${GUNSLINGER}`);
  await cardsHave(12, 20, 16);

  await gm.saved();
  await gm.page.reload();
  await gm.sees("4 yet to act");
  // Both hit: 20 − 2 − 4 = 14.
  await gm.dice(9, 9, 2, 4);
  await gm.tap(`Bite at ${SAILOR}`);
  await cardsHave(12, 14, 16);

  await gm.tap("Giant Squid: 48 DP", "7", "Damage");
  await expect(gm.button("Giant Squid: 41 DP")).toBeVisible();
  await gm.tap("End melee");

  // A scan from the menu updates the card, and imports no sheet.
  await players.tap("Change DP", "−3", "Sheet options", "Send to a phone");
  await gm.facing(players);
  await gm.tap("Sheet options", "Scan a code");
  await cardsHave(12, 14, 13);
  await players.tap("Close", "Close");

  await gm.tab("Party");
  await gm.tap("Award");
  await gm.fill({
    "For each of them": "250 xp, $2",
    "DP healed": 4,
    "A clue, for their notes": "Ask at the mill",
  });
  await gm.unfold("a share for each");
  await gm.fill({ [`More for ${PRIEST}`]: "a pearl" });
  await gm.tap("Show the code");
  await playersScan();
  await players.sees(/250 experience.*pearl/);
  await players.tap("Import");
  await players.has("DP", 17);
  await players.page.reload();
  await playersScan();
  await players.sees("taken that already");
  await expect(players.button("Import")).toBeHidden();

  // The same code has the share of another character on that phone.
  await players.choose("Apply it to", SAILOR);
  await expect(players.top.getByText(/pearl/)).toBeHidden();
  await players.tap("Import");
  await players.reads("250");
  await players.tab("Log");
  await players.sees("Ask at the mill");
});
