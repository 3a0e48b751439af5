import { expect } from "@playwright/test";
import { test } from "../browser/fixtures.ts";
import { CARD_STATS } from "../browser/player.ts";

test("a half-written rule set outlasts a tap outside, Back and a restart", async ({ player, page }) => {
  const edit = () => player.tap("Choose a book", "Describe another book", "Copy Proteus 11");
  await player.tap("New Quest Sheet");
  await edit();
  await player.fill({ "Rule set name": "Proteus 12" });
  await page.touchscreen.tap(195, 3);
  await expect(player.field("Rule set name")).toBeVisible();
  await page.goBack();
  await page.reload();
  await edit();
  await expect(player.field("Rule set name")).toHaveValue("Proteus 12");
  await player.tap("Clear it");
  await expect(player.field("Rule set name")).toHaveValue("Proteus 11 (mine)");
});

test("a half-copied card outlasts Back, until the character is made", async ({ player, page }) => {
  await player.tap("New AQ character");
  await player.toggle("Copy in a character in play");
  await player.fill({ ...CARD_STATS, Name: "Wren", CDV: 13 });
  await page.goBack();
  await player.tap("New AQ character");
  await expect(player.field("CDV")).toHaveValue("13");
  await player.tap("Start");
  await player.saved();
  await player.tap("Home", "New AQ character");
  await expect(player.field("Name")).toHaveValue("My character");
});

test("with own dice, each round of a fight to the end is kept as it is rolled", async ({ player, page }) => {
  await player.newQuest();
  await player.tap("Home", "Settings");
  await player.toggle("Use my own dice");
  await player.open();
  await player.startFight(9, 12);
  await player.tap("Fight to the end", "1", "1", "6", "6", "1");
  await player.saved();
  await page.reload();
  await player.has("Enemy Strength", 6);
});
