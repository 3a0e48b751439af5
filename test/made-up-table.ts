import { tableOf, writeTable } from "../src/rules/quest/fight/combat-table.ts";

/** Made-up losses that grow with the ratio and the pick, and include a kill for each side. */
export const MADE_UP_TABLE = tableOf((column, pick) => ({
  theirs: column === 12 && pick === 0 ? "K" : (column + pick) >> 1,
  yours: column === 0 && pick === 1 ? "K" : Math.max(0, 9 - ((column + pick) >> 1)),
}));

export const MADE_UP_TEXT = writeTable(MADE_UP_TABLE);
