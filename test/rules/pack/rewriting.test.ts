import { expect, test } from "vitest";
import { parseLine } from "../../../src/rules/pack/line/line.ts";
import { rewritten } from "../../../src/rules/pack/line/rewriting.ts";
import { AQ, FF, LW, read } from "./reading.ts";

function choosing(text, place, label, vocabulary = FF) {
  const phrase = parseLine(text, vocabulary).value[place];
  const words = label ? phrase.choices.find((choice) => choice.label.startsWith(label)).text : "";
  return rewritten(text, phrase.from, phrase.to, words, vocabulary);
}

test.each([
  ["rope and torch", 0, "torch"],
  ["rope, torch, bell", 1, "rope | bell"],
  ["lost brass key, lamp", 0, "Lose Lamp"],
  ["lost brass key and lamp", 0, "Lose Lamp"],
  ["lose 2 stamina and 1 skill", 0, "Skill −1"],
  ["The dart nicks you (lose 2 Stamina).", 1, ""],
  ["bell\nlose 2 stamina and 1 luck\nrope", 1, "bell | Luck −1 | rope"],
])("%j without part %i is %j", (text, place, meaning) =>
  expect(read(choosing(text, place), FF)).toBe(meaning),
);

test("what needs no rewriting keeps its words", () =>
  expect(choosing("2 torches, 2 skill and a rope", 1, "Skill +")).toBe("2 torches, Skill +2 and a rope"));

test("an answer's verb does not reach the parts after it", () =>
  expect(read(choosing("lamp, brass key", 0, "Lose it"), FF)).toBe("Lose Lamp | Brass key"));

test.each([
  ["2 candles 3 gold each", FF, "candles × 2 | Gold −6"],
  ["Rope 5 gold 4 gold", FF, "Rope | Gold −5"],
  ["Net (+1 Skill) 9 gold 8 gold", FF, "Net {+1 skill} | Gold −9"],
  ["Darts (3 for 1 Gold Crown)", LW, "Darts × 3 | Gold Crowns −1"],
  ["3 torches 50c each", AQ, "torches × 3 | Money −$1.50"],
])("%j is asked about, and can be bought", (text, vocabulary, meaning) =>
  expect(read(choosing(text, 0, "Buy it", vocabulary), vocabulary)).toBe(meaning),
);
