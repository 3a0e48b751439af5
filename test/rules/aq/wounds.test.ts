import { expect, test } from "vitest";
import { consciousnessChance } from "../../../src/rules/aq/combat/harm/consciousness.ts";
import { hero } from "./playing.ts";

const at = (dp, card) => hero(card).hurt(20 - dp);
const outAt = (dp) =>
  at(dp).play("correctHealth", { dp: { current: dp, max: 20 }, condition: "unconscious" });
const standing = ({ character }) => [character.condition, character.owed];

test.each([
  [6, "conscious", null],
  [5, "conscious", "stay"],
  [0, "conscious", "stay"],
  [-1, "dead", null],
])("a wound to %i DP leaves you %s, owing %s", (dp, condition, owed) => {
  expect(standing(at(dp))).toEqual([condition, owed]);
});

test.each([
  [false, 3, 3, "conscious", 4 / 6],
  [false, 3, 2, "unconscious", 4 / 6],
  [false, 0, 1, "conscious", 1],
  [true, 3, 3, "conscious", 3 / 6],
  [true, 3, 4, "unconscious", 3 / 6],
  [true, 0, 1, "unconscious", 0],
])("rolling under: %s, at %i DP, a %i leaves you %s", (rollUnder, dp, face, condition, chance) => {
  const game = at(dp, { rollUnder });
  expect(consciousnessChance(game.character)).toBe(chance);
  expect(standing(game.play("rollConsciousness", {}, [face]))).toEqual([condition, null]);
});

test.each([
  [false, 2],
  [true, 4],
])("a positive modifier helps (rolling under: %s)", (rollUnder, face) => {
  expect(at(3, { rollUnder }).play("rollConsciousness", { modifier: 1 }, [face]).verdict).toBe("success");
});

test("several wounds owe one roll, and the next wound another", () => {
  const game = at(5).hurt(1).hurt(1).play("rollConsciousness", {}, [6]);
  expect(game.refuses("rollConsciousness")).toBe("missing");
  expect(game.hurt(1).character.owed).toBe("stay");
});

test("healing calls for no roll, and cancels one only at 6 DP", () => {
  expect(at(2).play("rollConsciousness", {}, [6]).heal(1).character.owed).toBeNull();
  expect([at(2).heal(3).character.owed, at(2).heal(4).character.owed]).toEqual(["stay", null]);
});

test("the unconscious may roll to wake once for each healing, and wake by themselves at 6", () => {
  const game = outAt(2).heal(1);
  expect(standing(game)).toEqual(["unconscious", "wake"]);
  expect(game.refuses("stressToStayConscious")).toBe("missing");
  expect(standing(game.play("rollConsciousness", {}, [2]))).toEqual(["unconscious", null]);
  expect(standing(game.heal(1).play("rollConsciousness", {}, [4]))).toEqual(["conscious", null]);
  expect(standing(outAt(2).heal(4))).toEqual(["conscious", null]);
});

test("a wound to the unconscious calls for no roll, but can kill", () => {
  expect([standing(outAt(2).hurt(2)), standing(outAt(2).hurt(3))]).toEqual([
    ["unconscious", null],
    ["dead", null],
  ]);
});

test("healing stops at the maximum", () => {
  expect(at(18).heal(9).dp).toBe(20);
});

test("only undo or a correction raises the dead", () => {
  expect(at(-1).refuses("adjustDp", { by: 9 })).toBe("dead");
  expect(at(-1).undo().character.condition).toBe("conscious");
  expect(
    at(-1).play("correctHealth", { dp: { current: 8, max: 20 }, condition: "conscious" }).character.condition,
  ).toBe("conscious");
});

test("someone knocked out at 6 DP or more stays out until healed", () => {
  const game = hero().suffer("Sleepbringer").resist([6, 6, 6, 6]).play("passTime", { span: "hour" });
  expect([game.character.condition, game.heal(1).character.condition]).toEqual(["unconscious", "conscious"]);
});
