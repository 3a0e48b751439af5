import { expect, test } from "../browser/fixtures.ts";

async function type(player, notation) {
  await player.fill({ "Dice to roll": notation });
  await player.tap("Roll");
}

async function openTrayWithOwnDice(player) {
  await player.tap("Settings");
  await player.toggle("Use my own dice");
  await player.tap("Home", "Dice");
}

async function giveTotal(player, total) {
  await player.fill({ Total: total });
  await player.tap("Use total");
}

test("the tray shows a label and a hint, and keeps percentile dice as they are printed", async ({
  player,
}) => {
  await player.tap("Dice");
  await player.dice(5);
  await type(player, "1D8 + 2 Sword");
  await expect(player.role("status")).toContainText("1d8+2 Sword7");

  await player.dice(17);
  await type(player, "d66");
  await player.sees("1d66 = 17");
  await player.sees("For a table from 11 to 66");

  await type(player, "2d6²");
  await player.sees("“²” is not a whole number");

  await player.dice(10, 3);
  await player.tap("Roll d%");
  await player.sees("1d% = 3");
  await expect(async () => {
    await player.open();
    await player.tap("Dice");
    await expect(player.role("img", "1d%: 00, 3.")).toBeVisible({ timeout: 1000 });
  }).toPass();
});

test("own percentile dice are tens and units, a total, or left to the app", async ({ player }) => {
  await openTrayWithOwnDice(player);
  await player.tap("Roll d%", "00", "3");
  await player.sees("1d% = 3");

  await player.tap("Roll d%");
  await giveTotal(player, 47);
  await expect(player.role("status").getByRole("img")).toHaveAccessibleName("1d%: 40, 7.");

  await player.dice(1, 2);
  await player.tap("Roll d%", "90", "Roll the rest");
  await player.sees("1d% = 92");
});

test("own dice explode, are rerolled, and can be Fudge dice", async ({ player }) => {
  await openTrayWithOwnDice(player);
  await type(player, "2d6!");
  await player.tap("6", "3");
  await player.sees("again for each 6");
  await player.dice(6, 2);
  await player.tap("Roll the rest");
  await player.sees("2d6! = 17");

  await type(player, "2d6r1");
  await player.tap("1", "4", "5");
  await player.sees("2d6r1 = 9");

  await type(player, "4dF");
  await player.tap("+", "+", "0", "−");
  await player.sees("4dF = 1");

  await player.tap("Roll");
  await giveTotal(player, -3);
  await expect(player.role("status")).toContainText("4dF = −3");
});
