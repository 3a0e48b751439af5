import { describe, expect, test } from "vitest";
import { statValue, YOU } from "../../../src/rules/aq/combat/model/combatant.ts";
import { UNAIMED } from "../../../src/rules/aq/combat/model/scene.ts";
import { spellsKnown } from "../../../src/rules/aq/content/spellbook.ts";
import { modifier } from "../../../src/rules/aq/core/modifier.ts";
import { STYLES } from "../../../src/rules/aq/core/styles.ts";
import { recordOf } from "../../../src/rules/records.ts";
import { BANDIT, hero, priest, spellNamed, totalling } from "./playing.ts";

const SECRETIVE = { ...BANDIT, dp: 5, defences: recordOf(STYLES, () => null) };

/** A hero who has cast a spell of their own on a bandit, in the first round in which it works. */
function cursing(on, amount, foe = BANDIT) {
  const spells = [
    {
      name: "Hex",
      cost: 1,
      onSelf: false,
      rounds: 5,
      resist: null,
      damage: null,
      modifier: modifier(on, amount),
    },
  ];
  const game = priest({ spells }).against(foe);
  return game.play("cast", { spell: spellsKnown(game.character).at(-1), target: 1 }).rounds(1);
}

describe("a hold", () => {
  const holding = () => hero().against().grapple(15);

  test.each([
    ["you pass out", (game) => game.hurt(17).play("rollConsciousness", {}, [1])],
    ["they die", (game) => game.play("markOpponent", { who: 1, condition: "dead" })],
    ["they flee", (game) => game.play("markOpponent", { who: 1, condition: "fled" })],
    ["they are cut down", (game) => game.play("adjustDp", { who: 1, by: -100 })],
  ])("ends when %s", (_, play) => {
    expect(holding().foeHeld.holders).toEqual([YOU]);
    expect(play(holding()).state.holds).toEqual([]);
  });

  test("cannot be taken while unconscious", () => {
    expect(hero({ condition: "unconscious" }).against().refuses("takeHold", { who: 1, by: YOU })).toBe(
      "unconscious",
    );
  });

  test("stops damage that the GM rolled, as it stops an attack", () => {
    expect(
      holding().refuses("takeHit", { target: YOU, damage: 3, delivery: { ...UNAIMED, source: 1 } }),
    ).toBe("held");
  });

  test("on someone unlisted is kept", () => {
    expect(hero().grapple(20).state.holds).toEqual([{ on: null, holders: [YOU], failedTries: 0 }]);
  });
});

test("nobody is asked about a hit on someone who is out", () => {
  const game = hero().against(SECRETIVE).attack([12, 8, 12, 8], { count: 2 });
  expect(game.state.prompts).toHaveLength(2);
  expect(game.play("confirmHit", { id: game.state.prompts[0].id, hit: true }).state.prompts).toEqual([]);
});

describe("a player's own spell on an opponent", () => {
  test("lowers the WIL that it resists with", () => {
    const game = cursing("WIL", -5).cast("Chill").resist(totalling(3, 8), { given: 12 });
    expect([game.verdict, game.said]).toEqual([
      "failure",
      expect.stringContaining("against 7 (12 − 5 Hex)."),
    ]);
  });

  test("lowers the STR that it struggles with", () => {
    const game = cursing("STR", -5).grapple(15).play("breakFree", { who: 1, given: 12 }, totalling(4, 8));
    expect(game.verdict).toBe("failure");
  });

  test("lowers a defence that is typed in", () => {
    const game = cursing("defence", -4, { ...SECRETIVE, dp: 50 }).attack([7, 3], { defence: 13 });
    expect(game.foeDp).toBe(47);
  });
});

test("Razor is refused on a pistol, where bolts are not", () => {
  const refusals = ["Razor", "Eldritch Bolt"].map((name) =>
    priest({ readied: "Pistol" }).refuses("cast", { spell: spellNamed(name) }),
  );
  expect(refusals).toEqual(["lacking", undefined]);
});

test("an effect that takes HEA to 0 kills, and takes it no lower", () => {
  const { character } = hero().play("startEffect", {
    effect: { name: "Rot", rounds: 3, traits: [modifier("HEA", -20)] },
  });
  expect([statValue(character, "HEA"), character.condition]).toEqual([0, "dead"]);
});

describe("a poison", () => {
  test("has one check waiting, however often it is suffered", () => {
    const game = hero().suffer("Urchin poison");
    expect(() => game.suffer("Urchin poison")).toThrow("doses do not add up");
  });

  test("meets the GM's modifier in every round of the time that passes", () => {
    const game = hero().suffer("Lethal jellyfish poison");
    game.play("passTime", { span: "minute", modifier: 10 }, [...totalling(5, 23), ...totalling(5, 16)]);
    expect([game.stat("HEA"), game.effects]).toEqual([6, []]);
  });
});

test.each([
  ["work", { skill: "Smith", weeks: 10 }],
  ["study", { months: 1 }],
  ["rest", { days: 1 }],
  ["passTime", { span: "hour" }],
])("%s waits for a roll that is owed", (type, details) => {
  const skills = [{ name: "Smith", rank: 8, stat: "STR", extraDice: 1, baseCost: 20 }];
  expect(hero({ skills }).hurt(17).refuses(type, details)).toBe("unanswered");
});
