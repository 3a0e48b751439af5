import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";

test("satchel/rules exports just what was promised", () => {
  expect(Object.keys(rules).sort()).toEqual(["checkChance", "fightChance", "rollDice"]);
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
