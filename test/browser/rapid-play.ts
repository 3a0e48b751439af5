import { expect } from "@playwright/test";

const PLENTY = 9000;

/**
 * A move of each kind of sheet that can be made over and over, with a figure that counts how often it was.
 * `ready` follows each launch, `shown` finds the figure on the screen, and `stored` finds it in the state.
 */
export const RAPID_PLAYS = {
  "an AQ character's rations": {
    begin: (player) => player.newCharacter(),
    button: "Gain a ration",
    shown: /Rations × ([\d,]+)/,
    stored: ({ party }) => party[0].rations,
    moves: (rations) => rations,
  },
  "a Quest Sheet's pack": {
    async begin(player) {
      await player.newQuest();
      await player.tap("Add to the pack");
      await player.fill({ "New item": `Arrow x${PLENTY}` });
      await player.tap("Add item");
    },
    button: "Use Arrow",
    shown: /Arrow × ([\d,]+)/,
    stored: ({ pack }) => pack.find(({ name }) => name === "Arrow").count,
    moves: (arrows) => PLENTY - arrows,
  },
  "a GM's attacks": {
    async begin(player) {
      await player.tap("New GM's table", "Start", "Add a character", "Type one in");
      await player.fill({ Name: "Ann", "Maximum DP": PLENTY });
      await player.tap("Save card", "Start a melee", "Add opponents");
      await player.fill({ "How many": 1 });
      // One who has acted keeps the turn when tapped, for as many attacks as the GM likes.
      await player.tap("Add Piranha", "Mark as acted");
    },
    async ready(player) {
      await player.tap("Piranha attacks");
      // Each is a natural 20, for twice 1 damage.
      await player.dice(...Array(200).fill([20, 1]).flat());
    },
    button: "Bite at Ann",
    shown: /Ann Played here.*?DP([\d,]+)\//,
    stored: ({ party }) => party[0].dp.current,
    moves: (dp) => (PLENTY - dp) / 2,
  },
};

export const movesIn = (text, { shown, moves }) => moves(Number(shown.exec(text)?.[1].replaceAll(",", "")));

export const movesShown = async ({ page }, play) => movesIn(await page.locator("main").textContent(), play);

export async function exportedSheet(player) {
  await player.tap("Sheet options", "Export this sheet");
  const [sheet] = JSON.parse(await player.download()).sheets;
  await player.tap("Close", "Close");
  return sheet;
}

/** Leaves the sheet ready for its move, and gives the length of its journal so far. */
export async function beginPlay(player, play) {
  await play.begin(player);
  await play.ready?.(player);
  await expect(player.button(play.button)).toBeVisible();
  await player.saved();
  return (await exportedSheet(player)).journal.length;
}
