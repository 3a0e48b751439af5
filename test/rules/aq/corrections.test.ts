import { describe, expect, test } from "vitest";
import { describeStudy } from "../../../src/rules/aq/character/downtime.ts";
import { statScore } from "../../../src/rules/aq/core/stats.ts";
import { BANDIT, creatureNamed, hero } from "./playing.ts";

describe("a correction", () => {
  test("of an opponent's DP keeps the damage that it has taken, and says what changed", () => {
    const troll = { ...BANDIT, name: "Troll", dp: 300 };
    const game = hero().against(troll).play("adjustDp", { who: 1, by: -40 });
    game.play("correctGroup", { who: 1, creature: { ...troll, dp: 60 } });
    expect([game.foe.dp, game.said]).toEqual([
      { current: 20, max: 60 },
      "Corrected Troll: DP from 300 to 60.",
    ]);
  });

  test.each([
    [{ max: 18, current: 10 }, 10],
    [{ max: 18 }, 18],
  ])("of placeholder DP to %o leaves %i", (dp, current) => {
    const game = hero({ dp: { current: 10, max: 10 } }).play("correctHealth", { dp });
    expect(game.character.dp).toEqual({ current, max: 18 });
  });

  test("of a dead character's DP brings them back", () => {
    const game = hero()
      .hurt(30)
      .play("correctHealth", { dp: { current: 8 } });
    expect(game.said).toBe("Corrected DP: current from −10 to 8 and condition from dead to conscious.");
    expect(game.character.condition).toBe("conscious");
  });

  test.each([
    [14, 15],
    [11, 12],
  ])("of Permanent STR from 14 to 15 takes a current %i to %i", (before, after) => {
    const game = hero({ stats: { ...hero().character.stats, STR: statScore(14, before) } });
    expect(game.play("correctStat", { stat: "STR", permanent: 15 }).stat("STR")).toBe(after);
  });
});

describe("what is said", () => {
  test("of waking is not a healing of 0", () => {
    expect(hero({ condition: "unconscious" }).heal(1).said).toBe("You wake.");
  });

  test("of too many piranha is a sentence", () => {
    const creature = creatureNamed("Piranha");
    expect(hero().against(creature, 20).refusal("addOpponents", { creature, count: 100 }).message).toBe(
      "A group holds at most 100 opponents, and this would make 120.",
    );
  });

  test("of study counts the modifier", () => {
    expect([describeStudy(2, 0), describeStudy(2, -3)]).toEqual([
      "2d6 × 100 experience",
      "(2d6 −3) × 100 experience",
    ]);
  });
});

test.each(["unconscious", "dead"])("lowering DP by a correction leaves a character %s", (condition) => {
  expect(hero({ condition }).play("correctHealth", { dp: { current: 18 } }).character.condition).toBe(
    condition,
  );
});

test("a correction that puts an opponent out says so", () => {
  const game = hero()
    .against({ ...BANDIT, dp: 30 })
    .play("adjustDp", { who: 1, by: -10 });
  expect(game.play("correctGroup", { who: 1, creature: { ...BANDIT, dp: 6 } }).said).toContain(
    "Bandit is out of the fight",
  );
});
