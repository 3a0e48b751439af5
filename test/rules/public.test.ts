import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";

test("satchel/rules exports just what was promised", () => {
  expect(Object.keys(rules).sort()).toEqual(["checkChance", "fightChance", "luckChance", "rollDice"]);
});

test("rollDice gives the total and every face", () => {
  const faces = [2, 17];
  expect(rules.rollDice("2D20kh1 + 1", () => faces.shift())).toEqual({
    ok: true,
    total: 18,
    dice: [
      { sides: 20, face: 2, dropped: true },
      { sides: 20, face: 17, dropped: false },
    ],
  });
});

test.each([
  ["d%", [10, 3], 3, 10, []],
  ["2dF", [1, 2], -1, 3, []],
  ["2d6r1", [1, 4, 5], 9, 6, [0]],
  ["1d6! sword", [6, 2], 8, 6, []],
])("rollDice lists the dice of %s as they were thrown", (notation, faces, total, sides, dropped) => {
  const left = [...faces];
  expect(rules.rollDice(notation, () => left.shift())).toEqual({
    ok: true,
    total,
    dice: faces.map((face, place) => ({ sides, face, dropped: dropped.includes(place) })),
  });
});

test.each([
  ["2d6!", 2 * 101 * 6],
  ["2d6r6", 12],
])("%s ends although every die shows its top face", (notation, total) => {
  const result = rules.rollDice(notation, (sides) => sides);
  expect([result.total, result.dice.length]).toEqual([total, 202]);
});

test("rollDice answers bad notation with a message, and throws on an impossible face", () => {
  expect(rules.rollDice("2d")).toEqual({ ok: false, message: expect.stringContaining("sides") });
  expect(() => rules.rollDice("d6", () => 7)).toThrow(RangeError);
});

test("the chances are exact, and throw on numbers out of range", () => {
  const [player, enemy] = [
    { dexterity: 9, strength: 18 },
    { dexterity: 9, strength: 18 },
  ];
  expect(rules.checkChance(3, 10)).toBeCloseTo(0.5, 9);
  expect(rules.fightChance(player, enemy).win).toBeCloseTo(0.584224, 6);
  expect(rules.fightChance(player, enemy, { laser: false }).win).toBeCloseTo(0.5, 9);
  expect(() => rules.checkChance(1.5, 3)).toThrow(RangeError);
  expect(() => rules.fightChance({ dexterity: 9, strength: 1e9 }, enemy)).toThrow(RangeError);
});
