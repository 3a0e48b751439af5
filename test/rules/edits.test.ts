import fc from "fast-check";
import { expect, test } from "vitest";
import { BESTIARY } from "../../src/rules/aq/content/bestiary.ts";
import { copyOf, editsBetween, reversed, withEdits } from "../../src/rules/edits.ts";
import { playMove } from "../../src/rules/move.ts";
import { canonical } from "../../src/storage/fingerprints.ts";
import { bytesOf, newId } from "../../src/storage/sheet.ts";
import { priest } from "./aq/playing.ts";
import { scripted } from "./playing.ts";
import { questGame } from "./quest/playing.ts";

const play = (rules, state) =>
  withEdits(
    { state, pages: {} },
    playMove({ play: rules }, { state, pages: {} }, {}, scripted([])).value.edits,
  ).state;

test("a move can set a field that the state did not have, and clear one", () => {
  const set = ({ state }) => Object.assign(state, { emblem: "owl" }) && "Set";
  const clear = ({ state }) => Object.assign(state, { emblem: undefined }) && "Clear";
  expect(play(set, { dp: 1 })).toStrictEqual({ dp: 1, emblem: "owl" });
  expect(play(clear, { dp: 1, emblem: "owl" })).toStrictEqual({ dp: 1 });
});

test("the edits between any two values lead from each to the other, even once stored", () => {
  const { data } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(null, 0, 1, "", "a", true), tie("list"), tie("data")),
    list: fc.array(tie("value"), { maxLength: 6 }),
    data: fc.dictionary(fc.constantFrom("id", "name", "a", "__proto__", "constructor"), tie("value")),
  }));
  fc.assert(
    fc.property(data.map(copyOf), data.map(copyOf), (before, after) => {
      const edits = copyOf(editsBetween(before, after));
      expect(canonical(withEdits(before, edits))).toBe(canonical(after));
      expect(canonical(withEdits(after, reversed(edits)))).toBe(canonical(before));
    }),
    { seed: 5, numRuns: 2000 },
  );
});

test.each([
  ["a value that has changed", { path: ["dp"], before: 2, after: 1 }],
  ["a place that is not there", { path: ["su", "max"], after: 1 }],
  ["other items", { path: ["gear"], at: 0, before: ["Lamp"], after: [] }],
  ["a longer list", { path: ["gear", 5], after: "Lamp" }],
])("an edit made on %s does not apply", (_, edit) => {
  expect(withEdits({ dp: 3, gear: ["Rope"] }, [edit])).toBeUndefined();
});

const stepBytes = ({ change }) => bytesOf({ seq: 99_999, id: newId(), ...change });

test("a step for 1 DP off one of many opponents is small, and the rest keep their identity", () => {
  const game = BESTIARY.reduce((each, creature) => each.against(creature, 20), priest());
  const before = game.foes;
  game.play("adjustDp", { who: before[21].id, by: -1 });
  expect(stepBytes(game)).toBeLessThan(300);
  expect(game.foes.filter((foe, place) => foe !== before[place]).map(({ dp }) => dp.current)).toEqual([47]);
});

test("a step stays small however long the attempt and however crowded the section", () => {
  const game = questGame();
  const turns = Array.from({ length: 1200 }, (_, context) => stepBytes(game.walk(1 + (context % 400))));
  const tests = Array.from({ length: 450 }, (_, context) =>
    stepBytes(game.play("testScore", { index: 2 }, context % 3 ? [1, 1] : [6, 6])),
  );
  expect(Math.max(...turns, ...tests)).toBeLessThan(600);
});
