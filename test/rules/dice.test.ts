import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rollNotation } from "../../src/rules/dice/evaluate.ts";
import { formatNotation, notationRange, parseNotation, termsOf } from "../../src/rules/dice/notation.ts";
import { chanceAtMost } from "../../src/rules/dice/odds.ts";
import { randomFace } from "../../src/rules/dice/random.ts";
import { rollFromTotal, sum } from "../../src/rules/dice/roll.ts";
import { clamp } from "../../src/rules/limits.ts";
import { narrate, rollAside } from "../../src/rules/narrator.ts";
import { percent } from "../../src/rules/words.ts";
import { scripted, seededDice } from "./playing.ts";

const roll = (notation, faces) =>
  rollAside((narrator) => rollNotation(narrator, notation, "Test"), scripted(faces));

describe("notation", () => {
  test.each([
    ["2d6+3", [4, 5], 12],
    ["d20", [17], 17],
    ["d2", [2], 2],
    ["d%", [4, 7], 47],
    ["d%", [10, 7], 7],
    ["d%", [3, 10], 30],
    ["d%", [10, 10], 100],
    ["4d6dl1", [3, 1, 6, 1], 10],
    ["4d6dh1", [3, 1, 6, 1], 5],
    ["2d20kh1", [4, 18], 18],
    ["2d20kl1", [4, 18], 4],
    ["1d8+2d6-1", [8, 1, 2], 10],
    ["1d6*100", [4], 400],
    ["1d4-1d6", [1, 6], -5],
    ["2+1d6*10", [3], 32],
    ["12", [], 12],
  ])("%s on %j is %i", (notation, faces, total) => {
    expect(roll(notation, faces).value).toBe(total);
  });

  test.each([
    ["2D6 + 3", "2d6+3"],
    [" 2 d 6 ", "2d6"],
    ["1d6x100", "1d6*100"],
    ["1d6 X 100", "1d6*100"],
    ["1d6 × 100", "1d6*100"],
    ["100×d6", "1d6*100"],
    ["1d8 − 1", "1d8-1"],
    ["1d8–1", "1d8-1"],
    ["２ｄ６", "2d6"],
    ["4D6 DL1", "4d6dl1"],
    ["1000d1000", "1000d1000"],
  ])("“%s” is read as %s", (typed, clean) => {
    expect(formatNotation(termsOf(typed))).toBe(clean);
  });

  test.each([
    ["", /Type some dice/],
    ["banana", /“banana” is not dice/],
    ["2d", /needs a number of sides/],
    ["2d6+", /nothing beside it/],
    ["2d6 3", /not dice or a number/],
    ["1.5d6", /not a whole number/],
    ["0d6", /at least one die/],
    ["1d0", /at least one side/],
    ["1001d6", /at most 1,000 dice/],
    ["600d6+600d6", /at most 1,000 dice/],
    ["d1001", /at most 1,000 sides/],
    ["2d6dl2", /leaves no dice/],
    ["2d6kh3", /keeps more dice/],
    ["1d6*1d6", /not by other dice/],
    ["99999999999", /at most 1,000,000/],
    ["1+".repeat(100), /100 characters/],
  ])("“%s” is refused with the cause", (typed, message) => {
    expect(parseNotation(typed).message).toMatch(message);
  });

  test("marks the die that was dropped", () => {
    expect(roll("4d6dl1", [3, 1, 6, 2]).rolls[0].dropped).toEqual([1]);
  });

  test("whatever parses keeps its meaning when formatted, and rolls within its range", () => {
    const text = fc.array(fc.constantFrom("2d6", "d20", "4d6dl1", "3d8kh2", "d%", "7", "+", "-", "*", " "), {
      maxLength: 7,
    });
    fc.assert(
      fc.property(text, fc.nat(), (pieces, seed) => {
        const parsed = parseNotation(pieces.join(""));
        if (!parsed.ok) return;
        const clean = formatNotation(parsed.value);
        expect(termsOf(clean)).toEqual(parsed.value);
        const { value } = rollAside((narrator) => rollNotation(narrator, clean, "Test"), seededDice(seed));
        expect(clamp(value, notationRange(parsed.value))).toBe(value);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe("faces", () => {
  test("a word that would favour the low faces is drawn again", () => {
    const words = [2 ** 32 - 4, 2 ** 32 - 5];
    expect(randomFace(6, () => words.shift())).toBe(6);
    expect(words).toEqual([]);
  });

  test.each([3, 10, 17, 18])("a total of %i on 3d6 becomes faces that add up to it", (total) => {
    const { faces, summed } = rollFromTotal({ count: 3, sides: 6 }, total);
    expect([sum(faces), summed, faces.every((face) => face >= 1 && face <= 6)]).toEqual([total, true, true]);
  });

  test("a rule that runs out of dice asks for those it needs", () => {
    const outcome = narrate(scripted([5]), (narrator) => rollNotation(narrator, "1d8+2d6", "Damage"));
    expect(outcome).toMatchObject({ kind: "needs-dice", request: { count: 2, sides: 6, purpose: "Damage" } });
  });
});

describe("chances", () => {
  test.each([
    [2, 7, 0.583333],
    [3, 10, 0.5],
    [4, 14, 0.556327],
    [5, 12, 0.097994],
  ])("%id6 totals %i or less with chance %f", (dice, target, chance) => {
    expect(chanceAtMost(dice, target)).toBeCloseTo(chance, 6);
  });

  test.each([
    [2, 1, "0%"],
    [20, 20, "1%"],
    [20, 119, "99%"],
    [2, 12, "100%"],
  ])("%id6 against %i reads %s", (dice, target, words) => {
    expect(percent(chanceAtMost(dice, target))).toBe(words);
  });
});
