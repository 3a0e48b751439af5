import { describe, expect, test } from "vitest";
import { planCheck } from "../../../src/rules/aq/combat/model/checks.ts";
import { isUp } from "../../../src/rules/aq/combat/model/combatant.ts";
import { defenceOf } from "../../../src/rules/aq/combat/model/creature.ts";
import { creatureNamed, hero, priest, totalling } from "./playing.ts";

const facing = (name, count) => hero().against(creatureNamed(name), count);
const attackOf = (name, place = 0) => creatureNamed(name).attacks[place];
const FAILS = (dice) => totalling(dice, dice * 6);

test.each([
  ["Piranha", 2, [10, 0, 0], [6, 9, 15], ["1d6"]],
  ["Giant Squid", 48, [4, 0, 8], [3, 3, 15], ["1d6", "2d10"]],
  ["Urchin", 8, [3, 3, 0], [6, 6, 15], ["1d4"]],
  ["Jellyfish", 1, [0, 0, 0], [6, 6, 6], ["1d2", "1d2"]],
  ["Electric Eel", 4, [5, 0, 0], [6, 9, 15], ["1d10"]],
])("%s has its printed figures, and guns use its MDV", (name, dp, modifiers, defences, damage) => {
  const creature = creatureNamed(name);
  const printed = (figures) => [figures.hand, figures.missile, figures.grapple];
  expect([creature.dp, printed(creature.modifiers), printed(creature.defences)]).toEqual([
    dp,
    modifiers,
    defences,
  ]);
  expect([creature.attacks.map(({ damage }) => damage), defenceOf(creature, "gun")]).toEqual([
    damage,
    defences[1],
  ]);
});

test("a creature is out at 0 DP, and its skills roll as checks", () => {
  const game = facing("Urchin");
  expect(
    game.play("rollRank", { who: game.foe.id, name: "Multiple Attacks", rank: 8, dice: 2 }, [4, 4]).verdict,
  ).toBe("success");
  expect(game.attack([10, 8]).foes.map(isUp)).toEqual([false]);
});

describe("piranha", () => {
  test("twenty are one group, each with its own DP", () => {
    const game = facing("Piranha", 20);
    game.attack([10, 1], { target: game.foes[3].id });
    expect([game.state.melee.groups.length, game.foes.map(({ dp }) => dp.current).join("")]).toEqual([
      1,
      "22212222222222222222",
    ]);
  });

  test("their bites are rolled together, with natural 20s doubled", () => {
    const game = facing("Piranha", 4);
    game.attacked(attackOf("Piranha"), [1, 2, 20, 9, 3, 4, 2], { attackers: game.foes.map(({ id }) => id) });
    expect([game.dp, game.lines[0].text]).toEqual([
      9,
      "Bite: 3 of 4 attacks hit your CDV 10, each with + 10 CM.",
    ]);
  });

  test("in a frenzy they bite each other", () => {
    const game = facing("Piranha", 3);
    expect(
      game.play("frenzy", { who: game.foe.id, bites: 2 }, [10, 1, 2]).foes.map(({ dp }) => dp.current),
    ).toEqual([2, 0, 2]);
  });
});

describe("the squid", () => {
  test("10 damage severs a tentacle, counts against its DP, and frees its prey", () => {
    const game = facing("Giant Squid").attack([10, 6], { limb: true }).attacked("grapple", [2]);
    const cut = (amount) => game.play("adjustDp", { who: game.foe.id, by: -amount, limb: true });
    expect(cut(3).held).not.toBeNull();
    expect([cut(1).held, game.foe.limb.lost, game.foeDp]).toEqual([null, 1, 38]);
  });

  test("it is one holder however often it grabs, and flees when the GM says", () => {
    const game = facing("Giant Squid").attacked("grapple", [9]).attacked("grapple", [9]);
    expect(game.held.holders).toHaveLength(1);
    expect(game.play("markOpponent", { who: game.foe.id, condition: "fled" }).held).toBeNull();
  });
});

test.each([
  [12, 17],
  [13, 13],
])("the eel's shock of 7, with %i on the HEA check, leaves %i DP", (total, dp) => {
  expect(
    facing("Electric Eel").attacked(attackOf("Electric Eel"), [10, 7]).resist(totalling(3, total)).dp,
  ).toBe(dp);
});

describe("urchin poison", () => {
  const spined = (game = facing("Urchin")) => game.attacked(attackOf("Urchin"), [10, 1]);
  const poisoned = () => spined().resist(totalling(3, 13));

  test("a 3d6 HEA check negates it, and there is one in a round", () => {
    const game = spined(spined().resist(totalling(3, 12)));
    expect([game.effects, game.state.prompts]).toEqual([[], []]);
    expect(spined(game.rounds(1)).state.prompts).toHaveLength(1);
  });

  test("a spine that does no damage carries none", () => {
    expect(spined(priest().against(creatureNamed("Urchin")).raise("Aura")).state.prompts).toEqual([]);
  });

  test("it takes 1 HEA at the end of each round, whatever the doses, until an antidote", () => {
    const game = poisoned();
    expect([game.stat("HEA"), game.rounds(1).stat("HEA"), spined(game).rounds(1).stat("HEA")]).toEqual([
      12, 11, 10,
    ]);
    expect(game.play("endEffect", { name: "Urchin poison" }).rounds(2).stat("HEA")).toBe(10);
  });

  test("it outlasts the melee, and HEA 0 is death", () => {
    const game = poisoned().play("endMelee");
    expect(game.refuses("rest", { days: 1 })).toBe("not-allowed");
    expect([game.play("passTime", { span: "minute" }).stat("HEA"), game.character.condition]).toEqual([
      0,
      "dead",
    ]);
  });

  test("its points come back at 1 a day, rest or not", () => {
    const game = poisoned().rounds(3).play("endEffect", { name: "Urchin poison" }).play("endMelee");
    expect([
      game.play("passTime", { span: "hour" }).stat("HEA"),
      game.play("passTime", { span: "day" }).stat("HEA"),
    ]).toEqual([9, 10]);
  });
});

describe("jellyfish", () => {
  const stung = (place) => facing("Jellyfish").attacked(attackOf("Jellyfish", place), [10, 1]);

  test("a 5d6 HEA check negates the rash", () => {
    expect(stung(0).resist(totalling(5, 12)).effects).toEqual([]);
  });

  test("the rash makes skill and stat checks a die harder for an hour, but not resistance", () => {
    const game = stung(0).resist(FAILS(5)).play("endMelee");
    const checks = [
      { kind: "stat", stat: "AGI" },
      { kind: "skill", skill: { rank: 5, stat: "AGI" } },
      { kind: "resist", stat: "HEA" },
    ];
    expect(checks.map((check) => planCheck(game.character, check, 2).dice)).toEqual([3, 3, 2]);
    expect([
      game.play("passTime", { span: "minute" }).effects,
      game.play("passTime", { span: "hour" }).effects,
    ]).toEqual([["Jellyfish rash"], []]);
  });

  test("the lethal poison halves HEA, rounding down, to death", () => {
    const game = stung(1);
    expect([1, 2, 3, 4].map(() => game.play("nextRound", {}, FAILS(5)).stat("HEA"))).toEqual([6, 3, 1, 0]);
    expect(game.character.condition).toBe("dead");
  });

  test("its check comes first each round, against current HEA, and ends it", () => {
    const game = stung(1).play("nextRound", {}, totalling(5, 13));
    expect(game.play("nextRound", {}, totalling(5, 7)).stat("HEA")).toBe(3);
    expect([game.undo().play("nextRound", {}, totalling(5, 6)).stat("HEA"), game.effects]).toEqual([6, []]);
  });

  test("its check comes before another poison acts, and can be stressed as the melee ends", () => {
    const game = facing("Urchin").suffer("Urchin poison").resist(FAILS(3)).suffer("Lethal jellyfish poison");
    expect(game.play("endMelee", { stress: true }, totalling(3, 11)).effects).toEqual(["Urchin poison"]);
  });

  test("its check can be stressed, with no melee at all", () => {
    const game = hero()
      .suffer("Lethal jellyfish poison")
      .play("passTime", { span: "round", stress: true }, totalling(3, 11));
    expect([game.effects, game.stat("HEA")]).toEqual([[], 11]);
  });
});
