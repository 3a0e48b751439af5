import { describe, expect, test } from "vitest";
import { attackersIn } from "../../../src/rules/aq/combat/attack/attack.ts";
import { planFrenzy } from "../../../src/rules/aq/combat/attack/frenzy.ts";
import { spellsKnown } from "../../../src/rules/aq/content/spellbook.ts";
import { modifier } from "../../../src/rules/aq/core/modifier.ts";

import { tableOf } from "../gm/playing.ts";
import { BANDIT, creatureNamed, hero, priest } from "./playing.ts";

const PIRANHA = creatureNamed("Piranha");
const BLOW = { name: "Blow", style: "hand", damage: "1d10" };
const idsOf = ({ foes }) => foes.map(({ id }) => id);

function afflicted(game, spell, target) {
  game.cast(spell, { target });
  for (const { id } of game.state.prompts) game.play("resist", { id, resisted: false });
  return game.rounds(1);
}

describe("each member of a group counts for itself", () => {
  test("in the working of their attack", () => {
    const game = afflicted(priest().against(BANDIT, 3), "Chill", 2);
    game.play("attack", { attackers: idsOf(game), arm: BLOW, target: 0 }, [2, 12, 3]);
    expect(game.said).toBe(
      "Blow: 0 of 3 attacks hit your CDV 10: Bandit 2 with − 5 Chill, and the rest with no bonus.",
    );
  });

  test("in a frenzy, where the afraid are bitten and do not bite", () => {
    const game = afflicted(priest().against(PIRANHA, 3), "Fear", 1);
    const plans = planFrenzy(game.state, { who: 1, bites: 4 });
    expect(plans.map(({ attacker, target }) => `${attacker.id}>${target.id}`)).toEqual([
      "2>3",
      "3>1",
      "2>3",
      "3>1",
    ]);
  });

  test("in a refusal, which names the cause", () => {
    const table = tableOf("Ann")
      .against(BANDIT, 2)
      .play("adjustDp", { who: 2, by: -100 })
      .play("takeHold", { who: 3, by: 1 });
    const attackers = attackersIn(table.state, table.state.melee.groups[0], 1, []);
    expect(table.refusal("attack", { attackers, arm: BLOW, target: 1 }).message).toMatch(/^Bandit 2 is held/);
  });
});

test("a typed defence holds for all of a group, printed or not, and for those who join it", () => {
  const game = hero().against(BANDIT, 2).attack([2], { defence: 17 }).against(BANDIT);
  expect(game.foes.map(({ defences }) => defences.hand)).toEqual([17, 17, 17]);
});

test("Deflect is asked for before damage, with the biter, the count and the number to beat", () => {
  const game = priest().against(PIRANHA, 3).raise("Deflect");
  const attackers = attackersIn(game.state, game.state.melee.groups[0], 3, []);
  game.play("attack", { attackers, arm: PIRANHA.attacks[0], target: 0 }, [17, 18, 19, 3, 19, 4, 2, 5]);
  expect(game.asked.slice(1)).toEqual([
    "Piranha 1’s Bite, hit 1 of 3. Deflect, to beat 17",
    "Piranha 2’s Bite, hit 2 of 3. Deflect, to beat 18",
    "Piranha 3’s Bite, hit 3 of 3. Deflect, to beat 19",
    "Bite damage",
  ]);
  expect(game.dp).toBe(13);
});

describe("poison under a bonus to HEA", () => {
  const poisoned = (name, amount) => {
    const game = hero()
      .add("Charm", { worn: true, bonuses: [{ to: "score", score: "HEA", amount }] })
      .suffer(name);
    for (const { id } of game.state.prompts) game.play("resist", { id, resisted: false });
    return game;
  };

  test("kills when the stat itself reaches 0, and a day of it is told in short", () => {
    const game = poisoned("Urchin poison", 1).play("passTime", { span: "day" });
    expect(game.said).toBe(
      "A day passes. Urchin poison works on you for 12 rounds, from HEA 12. In the last of them: Your HEA is drained to 0. You drop your Sword and shield. You are dead.",
    );
  });

  test("halves the stat itself, and says which round each roll is for", () => {
    const game = poisoned("Lethal jellyfish poison", 2).play(
      "passTime",
      { span: "minute" },
      Array(20).fill(6),
    );
    expect(game.asked).toEqual(
      [14, 8, 5, 3].map(
        (target, round) =>
          `Lethal jellyfish poison, round ${round + 1}. HEA resistance, needing ${target} or less`,
      ),
    );
    expect(game.character.condition).toBe("dead");
  });
});

describe("an own spell", () => {
  const PLAIN = {
    name: "Charm",
    cost: 1,
    onSelf: false,
    rounds: null,
    resist: null,
    damage: null,
    modifier: null,
  };
  const casting = (spell, target, faces) => {
    const game = hero({ spells: [{ ...PLAIN, ...spell }] })
      .against()
      .hurt(10);
    return game.play("cast", { spell: spellsKnown(game.character)[0], target }, faces);
  };

  test("that heals and harms takes from the enemy and gives to its caster", () => {
    const game = casting({ damage: "1d6", heals: "1d4" }, 1, [3, 5]);
    expect([game.dp, game.foeDp]).toEqual([13, 95]);
  });

  test("that helps works on its caster, who does not resist it", () => {
    const game = casting({ modifier: modifier("hit", 2), rounds: 3, resist: { dice: 3, stat: "WIL" } }, 0);
    expect([game.effects, game.state.prompts]).toEqual([["Charm"], []]);
  });
});

describe("an adventurer who holds someone", () => {
  const holding = () => hero().against(BANDIT, 2).grapple(20);
  const held = ({ state }) => state.holds.map(({ on }) => on);

  test("lets go to seize another", () =>
    expect(held(holding().play("takeHold", { who: 2, by: 0 }))).toEqual([2]));

  test("lets go to shoot", () => {
    const game = holding().attack([1], { arm: { kind: "weapon", name: "Bow and arrow" }, target: 2 });
    expect([held(game), game.lines[0].text]).toEqual([[], "You let go of Bandit 1."]);
  });

  test("can roll a throw's damage", () =>
    expect(
      holding().play("throwHeld", { who: 1, by: 0, feet: 5, damage: { dice: "1d6", sign: -1 } }, [4]).foeDp,
    ).toBe(96));
});

test("a drain counts when the stat is first given", () => {
  const game = priest().against();
  game.play("suffer", {
    who: 1,
    harm: { name: "Sap", blow: { drain: ["STR"] } },
    delivery: { su: 1, style: null, source: 0, outside: false },
  });
  game.grapple(20).play("breakFree", { who: 1, given: 12 }, [3, 3, 3, 3]);
  expect([game.foe.stats.STR.current, game.verdict]).toEqual([11, "failure"]);
});

test("a corrected creature loses its limbs in the melee too", () => {
  const { limb, ...creature } = creatureNamed("Giant Squid");
  expect(
    hero()
      .against({ ...creature, limb })
      .play("correctGroup", { who: 1, creature }).foe.limb,
  ).toBeNull();
});
