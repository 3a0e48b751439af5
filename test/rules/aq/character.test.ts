import { describe, expect, test } from "vitest";
import { PLACEHOLDER_COMBAT, rollStats } from "../../../src/rules/aq/character/creation.ts";
import { EXAMPLES } from "../../../src/rules/aq/content/examples.ts";
import { modifier } from "../../../src/rules/aq/core/modifier.ts";
import { STATS } from "../../../src/rules/aq/core/stats.ts";
import { rollAside } from "../../../src/rules/narrator.ts";
import { scripted } from "../playing.ts";
import { hero, SWORD, totalling } from "./playing.ts";

describe("creation", () => {
  test("nine stats are 3d6 in order, and the spare is 4d6 less the lowest", () => {
    const faces = [...STATS.flatMap((_, place) => totalling(3, place + 3)), 6, 1, 5, 4];
    expect(rollAside(rollStats, scripted(faces)).value).toEqual({
      stats: { STR: 3, INT: 4, PER: 5, CSE: 6, HEA: 7, AGI: 8, PWR: 9, COM: 10, WIL: 11 },
      spare: 15,
    });
  });

  test("figures with no formula are placeholders until each is set", () => {
    const game = hero();
    expect([game.character.placeholders, game.character.movement]).toEqual([["dp", "su", "combat"], 45]);
    game
      .play("correctSu", { su: { current: 9, max: 4 } })
      .play("correctCombat", { figures: PLACEHOLDER_COMBAT });
    expect([game.character.placeholders, game.character.su]).toEqual([["dp"], { current: 4, max: 4 }]);
  });

  test.each(EXAMPLES)("$name is a sound character, labelled as an example", ({ character }) => {
    expect(hero(character).hurt(1).character.example).toBe(true);
  });
});

describe("the card", () => {
  test("SU stays between 0 and its maximum", () => {
    const game = hero().play("adjustSu", { by: -99 });
    expect([game.character.su.current, game.play("adjustSu", { by: 99 }).character.su.current]).toEqual([
      0, 10,
    ]);
  });

  test("a ration is counted, and heals nothing", () => {
    const game = hero({ rations: 1 }).hurt(3).play("eatRation");
    expect([game.character.rations, game.dp, game.refuses("eatRation")]).toEqual([0, 17, "lacking"]);
  });

  test("two weapons cannot share a name, and a renamed one stays in hand", () => {
    expect(hero().refuses("editItem", { id: 2, to: { ...SWORD, name: "sword" } })).toBe("duplicate");
    expect(hero().edit("Sword", { name: "Sabre" }).character.readied).toBe("Sabre");
  });
});

describe("effects of the player's own making", () => {
  const under = (on, amount, rounds = 2) =>
    hero()
      .against()
      .play("startEffect", { effect: { name: "Brew", rounds, traits: [modifier(on, amount)] } });

  test.each([
    ["hit", (game) => game.attack([5, 1]).foeDp, 99],
    ["damage", (game) => game.attack([8, 1]).foeDp, 96],
    ["defence", (game) => game.attacked("hand", [12]).dp, 20],
    ["checks", (game) => game.check("stat", "AGI", 3, [5, 5, 5]).verdict, "success"],
    ["AGI", (game) => game.check("stat", "AGI", 3, [5, 5, 5]).verdict, "success"],
    ["resistDice", (game) => game.check("resist", "WIL", 1, [4, 4, 4, 4]).verdict, "failure"],
  ])("+3 on %s changes the roll", (on, outcome, expected) => {
    expect(outcome(under(on, 3))).toBe(expected);
  });

  test("the round counter ends one, and so does time outside a melee", () => {
    const game = under("hit", 1);
    expect([game.rounds(1).effects, game.rounds(1).effects]).toEqual([["Brew"], []]);
    const long = under("hit", 1, 17).play("endMelee").play("passTime", { span: "minute" });
    expect([long.effects, long.play("passTime", { span: "round" }).effects]).toEqual([["Brew"], []]);
  });
});

describe("between adventures", () => {
  const worker = (rank) =>
    hero({ skills: [{ name: "Smith", rank, stat: "STR", extraDice: 1, baseCost: 15 }] });

  test("a job pays rank × base cost ÷ 10 a week, rounded down once", () => {
    expect(worker(7).play("work", { skill: "Smith", weeks: 3 }).character.cents).toBe(31);
  });

  test("a job needs rank 7", () => {
    expect(worker(6).refuses("work", { skill: "Smith", weeks: 1 })).toBe("lacking");
  });

  test("study is a die for each month, times 100", () => {
    expect(hero().play("study", { months: 3 }, [1, 4, 6]).character.experience).toBe(1100);
  });

  test("a drained point needs a day of rest, and none returns past the permanent value", () => {
    const game = hero()
      .play("correctStat", { stat: "WIL", permanent: 12, current: 9 })
      .play("passTime", { span: "day" });
    expect([
      game.stat("WIL"),
      game.play("rest", { days: 2 }).stat("WIL"),
      game.play("rest", { days: 9 }).stat("WIL"),
    ]).toEqual([9, 11, 12]);
  });

  test("rest gives back no DP, since no rate is printed", () => {
    expect(hero().hurt(5).play("rest", { days: 30 }).dp).toBe(15);
  });

  test("there is no downtime in a melee", () => {
    expect(hero().against().refuses("rest", { days: 1 })).toBe("fighting");
  });
});
