import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BESTIARY } from "../../src/rules/aq/bestiary.ts";
import { recordOf, STATS, STYLES } from "../../src/rules/aq/terms.ts";
import { copyOf } from "../../src/rules/edits.ts";
import { newQuest } from "../../src/rules/quest/attempts.ts";
import { CLASSIC_FIGHTING_FANTASY, PROTEUS_11 } from "../../src/rules/quest/rule-set.ts";
import { perform, stepToRedo, stepToUndo } from "../../src/state/actions.ts";
import { aq } from "../../src/storage/aq/game.ts";
import { quest } from "../../src/storage/quest/game.ts";
import { check } from "../../src/storage/schema/basics.ts";
import { fileFromSheet, sheetFileSchema, sheetFromFile } from "../../src/storage/sheet-file.ts";
import { hero, priest, SWORD } from "../rules/aq/playing.ts";
import { scripted, seededDice } from "../rules/playing.ts";
import { questGame } from "../rules/quest/playing.ts";
import { unplayedFile } from "../unplayed.ts";
import { anyAqMove, anyQuestMove } from "./any-move.ts";
import { newDevice, openWindow, stateOf } from "./device.ts";

const questHolds = ({ scores, meals }) =>
  meals >= 0 && scores.every(({ current, initial }) => current >= 0 && current <= initial);

const aqHolds = ({ dp, su, stats, condition }) =>
  dp.current <= dp.max &&
  su.current >= 0 &&
  su.current <= su.max &&
  (dp.current >= 0 || condition === "dead") &&
  Object.values(stats).every(({ current, permanent }) => current >= 0 && current <= permanent);

describe.each([
  ["Proteus 11", "quest", quest, questGame().position, anyQuestMove, questHolds],
  [
    "Fighting Fantasy",
    "quest",
    quest,
    questGame(CLASSIC_FIGHTING_FANTASY).position,
    anyQuestMove,
    questHolds,
  ],
  ["a priest", "aq", aq, priest().position, anyAqMove, aqHolds],
  [
    "a priest in a melee",
    "aq",
    aq,
    priest().against(BESTIARY[1]).against(BESTIARY[2]).position,
    anyAqMove,
    aqHolds,
  ],
])("any run of moves on %s", (_, id, game, opening, anyMove, holds) => {
  const start = sheetFromFile(game, unplayedFile("x", id, opening));
  const position = ({ state, pages }) => ({ state, pages });

  /** Calls `inspect` with the sheet after each move that was not refused. */
  const forAllRuns = (inspect) =>
    fc.assert(
      fc.property(fc.array(anyMove, { minLength: 20, maxLength: 50 }), fc.nat(), (moves, seed) => {
        const dice = seededDice(seed);
        const sheets = [start];
        for (const [number, move] of moves.entries()) {
          const outcome = perform(game, sheets.at(-1), { type: "move", id: `m${number}`, move }, dice, 0);
          // A "limit" here would be the schema catching a rule that broke a cap.
          expect(outcome.code, outcome.message).not.toBe("limit");
          if (outcome.kind === "done") sheets.push(outcome.value);
        }
        inspect(sheets);
      }),
      { seed: 11, numRuns: 60 },
    );

  test("passes no cap, and leaves a sheet that an import accepts", () => {
    forAllRuns((sheets) => {
      expect(sheets.every(({ state }) => holds(state))).toBe(true);
      expect(check(sheetFileSchema(game), copyOf(fileFromSheet(sheets.at(-1)))).message).toBeUndefined();
    });
  });

  test("undoes through every earlier state, and redoes to the last with no dice", () => {
    forAllRuns((sheets) => {
      const retrace = (sheet, type, step) =>
        perform(game, sheet, { type, step: step(sheet).id }, scripted([]), 0).value;
      let sheet = sheets.at(-1);
      for (const earlier of sheets.slice(0, -1).reverse()) {
        sheet = retrace(sheet, "undo", stepToUndo);
        expect(position(sheet)).toEqual(position(earlier));
      }
      while (stepToRedo(sheet)) sheet = retrace(sheet, "redo", stepToRedo);
      expect(position(sheet)).toEqual(position(sheets.at(-1)));
    });
  });
});

test("a sheet with a different value in every field is stored and read back equal", async () => {
  const numbers = fc.uniqueArray(fc.integer({ min: 1, max: 99 }), { minLength: 60, maxLength: 60 });
  const words = fc.uniqueArray(fc.string({ unit: "grapheme", minLength: 1, maxLength: 8 }), {
    minLength: 12,
    maxLength: 12,
  });
  await fc.assert(
    fc.asyncProperty(numbers, words, async ([...numbers], [...words]) => {
      const [number, word] = [() => numbers.pop(), () => words.pop()];
      const rising = () => [number(), number()].sort((a, b) => a - b);
      const pair = (low, high) =>
        Object.fromEntries(rising().map((value, place) => [[low, high][place], value]));
      const character = {
        ...hero().state,
        stats: recordOf(STATS, () => ({ ...pair("current", "permanent"), mending: 0 })),
        ...recordOf(["dp", "su"], () => pair("current", "max")),
        ...recordOf(["modifiers", "defences"], () => recordOf(STYLES, number)),
        ...recordOf(["movement", "cents", "experience", "rations", "clock", "nextId"], number),
        gear: [word(), word()],
        skills: [{ name: word(), rank: number(), stat: "CSE", extraDice: null, baseCost: number() }],
        weapons: [{ ...SWORD, range: number(), specialisation: number() }],
      };
      const book = newQuest(PROTEUS_11, {
        scores: [0, 1, 2].map(() => pair("current", "initial")),
        ...recordOf(["meals", "section"], number),
        ...recordOf(["items", "secrets"], () => [word(), word()]),
      });
      newDevice();
      const app = await openWindow();
      const made = [
        await app.start("aq", { state: character, pages: {} }, word()),
        await app.start("quest", book, word()),
      ];
      const restarted = await openWindow();
      for (const { id, sheet } of made)
        expect((await restarted.openSheet(id)).sheet.value).toEqual(sheet.value);
      expect(made.map(stateOf)).toEqual([character, book.state]);
    }),
    { seed: 3, numRuns: 8 },
  );
});
