import { describe, expect, test } from "vitest";
import { parseSkillLines } from "../../../src/rules/aq/core/skill.ts";
import { writeMoney } from "../../../src/rules/pack/hero.ts";
import { parseItemLine, parseMoney } from "../../../src/rules/pack/parse.ts";
import { plainPack } from "../playing.ts";

describe("a line for the pack", () => {
  test.each([
    ["Torch", "Torch", 1],
    ["Torch x3", "Torch", 3],
    ["torch × 3", "torch", 3],
    ["Torch X 3", "Torch", 3],
    ["Torch×３", "Torch", 3],
    ["3 Torch", "Torch", 3],
    ["3x Torch", "Torch", 3],
    [" 3 X  Torch ", "Torch", 3],
    ["1,000 arrows", "arrows", 1000],
    ["3 xylophones", "xylophones", 3],
    ["Box 3", "Box 3", 1],
    ["Box3", "Box3", 1],
    ["Key (66)", "Key (66)", 1],
    ["50 ft rope", "50 ft rope", 1],
    ["2 maces", "maces", 2],
    ["007 badge", "007 badge", 1],
    ["47", "47", 1],
  ])("%s is %s, %i of them", (text, name, count) =>
    expect(parseItemLine(text).value).toEqual({ name, count }),
  );

  test.each(["Torch x0", "10000 coins", " "])("“%s” gets a message", (text) =>
    expect(parseItemLine(text).ok).toBe(false),
  );

  test("that is the whole name of something in the pack is one more of that", () => {
    expect(parseItemLine("key marked x3", plainPack("Key marked x3")).value).toEqual({
      name: "key marked x3",
      count: 1,
    });
  });
});

describe("money", () => {
  test.each([
    ["2", 200],
    ["$2.50", 250],
    ["2.5", 250],
    ["2,50", 250],
    [".05", 5],
    ["0.29", 29],
    ["50c", 50],
    ["50 ¢", 50],
    ["$1,250.75", 125_075],
    ["1,250", 125_000],
    ["２．５０", 250],
  ])("%s is %i cents, and is written so as to read back", (text, cents) => {
    expect([parseMoney(text).value, parseMoney(writeMoney(cents)).value]).toEqual([cents, cents]);
  });

  test.each(["", "$", "-2", "1.234", "two", "1.5c", "99999999"])("“%s” gets a message", (text) =>
    expect(parseMoney(text).ok).toBe(false),
  );

  test("a book's coins are whole", () =>
    expect([parseMoney("12", "Gold").value, parseMoney("1.5", "Gold").ok]).toEqual([12, false]));
});

describe("pasted skills", () => {
  const read = (text) =>
    parseSkillLines(text, "AGI").value?.map(({ name, rank, stat }) => `${name}|${rank}|${stat}`);

  test.each([
    "Riding 4",
    "Riding: 4",
    "Riding\t4",
    "- Riding (4)",
    "1. Riding - 4",
    "Riding, 4,",
    "\uFEFFRiding ４\r\n\r\n",
    "Riding rank 4",
    "Riding (AGI) 4",
    "Riding4",
  ])("%j is Riding 4", (text) => expect(read(text)).toEqual(["Riding|4|AGI"]));

  test("may name their stats", () =>
    expect(read("Tracking (Blood) 10 per\nУмение 0")).toEqual(["Tracking (Blood)|10|PER", "Умение|0|AGI"]));

  test.each([
    "Riding",
    "Riding -4",
    "Riding 4.5",
    "Riding 100",
    "Riding 4, Tracking 7",
    "4",
    "Pistol specialisation 6",
  ])("“%s” is refused by its line", (text) => {
    expect(parseSkillLines(`Swimming 2\n${text}`, "AGI").message).toMatch(/^Line 2, /);
  });
});
