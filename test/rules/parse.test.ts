import { expect, test } from "vitest";
import { parseWholeNumber } from "../../src/rules/parse.ts";

const RANGE = { min: 0, max: 2000 };

test.each([
  [" 12 ", 12],
  ["+7", 7],
  ["007", 7],
  ["１２", 12],
  ["1,250", 1250],
  ["-0", 0],
])("“%s” is %i", (typed, value) => {
  expect(parseWholeNumber(typed, RANGE)).toEqual({ ok: true, value });
});

test("a typographer's minus is a minus", () => {
  expect(parseWholeNumber("− 3", { min: -9, max: 9 }).value).toBe(-3);
});

test.each([
  ["", /Enter a number/],
  ["2.5", /no fraction/],
  ["2,5", /no fraction/],
  ["½", /no fraction/],
  ["1½", /no fraction/],
  ["6²", /digits only/],
  ["1₂", /digits only/],
  ["①", /digits only/],
  ["-1", /cannot be negative/],
  ["1e3", /digits only/],
  ["0x10", /digits only/],
  ["2001", /from 0 to 2,000/],
  ["9".repeat(400), /from 0 to 2,000/],
])("“%s” is refused with the cause", (typed, message) => {
  expect(parseWholeNumber(typed, RANGE).message).toMatch(message);
});
