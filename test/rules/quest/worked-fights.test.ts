import { describe, expect, test } from "vitest";
import { tableOf } from "../../../src/rules/quest/fight/combat-table.ts";
import { fightOutcome } from "../../../src/rules/quest/fight/sides.ts";
import { bookNamed } from "../../books.ts";
import { oddsOf, questGame } from "./playing.ts";

/*
 * The rolled fight and its odds share one round, so a wrong rule would pass any test of one against the other.
 * Every figure here is worked from the book's rule alone.
 *
 * In 36 throws, 2d6 is 2 to 12 in 1, 2, 3, 4, 5, 6, 5, 4, 3, 2 and 1. So in 1,296, two such rolls are equal in 146,
 * one is 1 higher in 140, 2 higher in 125, and higher at all in (1,296 − 146) / 2 = 575.
 */

const hero = (title, scores, ...picks) => questGame(bookNamed(title), scores, ...picks);
const exactly = (figure) => expect.closeTo(figure, 9);

describe("opposed rolls", () => {
  // With 1 more Skill you wound in 575 + 146 = 721, tie in 140, and are wounded in 575 − 140 = 435.
  const [p, q] = [721 / 1156, 435 / 1156];

  test("where one wound decides", () =>
    expect(oddsOf(hero("Classic", [9, 2, 8]).fight([[8, 2]]))).toMatchObject({
      win: exactly(p),
      expectedLoss: exactly(2 * q),
    }));

  test("where two wounds beat you, and two the enemy", () =>
    // You win 2–0, or 2–1 in either of two orders. Stamina 3 loses 2, and then its last 1.
    expect(oddsOf(hero("Classic", [9, 3, 8]).fight([[8, 4]]))).toMatchObject({
      win: exactly(p * p + 2 * p * p * q),
      expectedLoss: exactly(2 * (2 * p * p * q) + 3 * (q * q + 2 * p * q * q)),
    }));

  test("where your double kills, however the round went", () => {
    // The enemy is too strong to wound, and too skilled to tie. Stamina 2, at 1 a wound, gives two tries at 1 in 6.
    expect(oddsOf(hero("Havoc", [1, 2, 8]).fight([[20, 50]])).win).toEqual(exactly(1 - (5 / 6) ** 2));
  });

  test("a round adds each Skill to its own dice, and Luck shifts the wound", () => {
    // Their 5 + 3 + 8 = 16 against your 4 + 4 + 9 = 17. Lucky on 8, so the 2 becomes 4, and Luck falls to 7.
    const game = hero("Classic", [9, 12, 8])
      .fight([[8, 10]])
      .round([5, 3, 4, 4]);
    expect(game.enemies).toEqual([8]);
    expect(game.play("testWound", { side: "dealt" }, [4, 4]).enemies).toEqual([6]);
    // Their 17 against your 16. Unlucky on 8, so the 2 becomes 3.
    expect(game.round([5, 4, 3, 4]).play("testWound", { side: "taken" }, [4, 4]).scores).toEqual([
      9, 9, 6, 0,
    ]);
  });
});

describe("one strike", () => {
  const against = (...enemies) => hero("Chasms", [12, 24, 8]).fight(enemies, { mode: "one-strike-combat" });

  test("is even whatever the scores, as ties are rolled again", () => {
    expect(oddsOf(against([0, 1]))).toMatchObject({ win: exactly(1 / 2), expectedLoss: exactly(12) });
    expect(oddsOf(against([0, 1], [0, 1])).win).toEqual(exactly(1 / 4));
  });

  test("kills the lower roll, with no Skill added", () => {
    const game = against([0, 1]).round([3, 4, 5, 2]);
    expect(game.life).toBe(24);
    expect(game.round([3, 4, 3, 3]).life).toBe(0);
    expect(fightOutcome(against([0, 1]).round([3, 3, 3, 4]).state)).toBe("won");
  });
});

describe("shooting", () => {
  // Under Skill 8 is 21 in 36, and under 7 is 15. One hit of 4 decides.
  const [mine, theirs] = [21 / 36, 15 / 36];
  const bothMiss = (1 - mine) * (1 - theirs);
  const blasters = (terms) =>
    hero("Kether", [8, 4, 8, 8, 3]).fight([[7, 4]], { mode: "with-blasters", ...terms });

  test("favours whoever fires first", () => {
    expect(oddsOf(blasters()).win).toEqual(exactly(mine / (1 - bothMiss)));
    expect(oddsOf(blasters({ theyFirst: true })).win).toEqual(
      exactly(((1 - theirs) * mine) / (1 - bothMiss)),
    );
  });

  test("misses on a roll that equals Skill, and the fallen do not reply", () => {
    const game = blasters().round([4, 4], [3, 4]);
    expect({ life: game.life, enemies: game.enemies }).toEqual({ life: 4, enemies: [4] });
    expect(fightOutcome(game.round([3, 4]).state)).toBe("won");
  });

  test("wears down armour with each shot that it stops", () => {
    // They always hit, and any wound kills. Armour 3 saves on 3 in 36, then 2 on 1 in 36, and 1 never.
    const game = hero("Assassin", [8, 1, 8, 3, 0]).fight([[13, 1]]);
    const miss = 1 - mine;
    expect(oddsOf(game).win).toEqual(exactly(mine + miss * (3 / 36) * (mine + miss * (1 / 36) * mine)));
  });

  test("does more through weak shields", () => {
    // You always hit, and so do they, which ends you. Shields 4 fall to one shot only if 2d6 is over 4: 30 in 36.
    const game = hero("Starship", [9, 18, 8, 13, 2]).fight([[13, 4]], { mode: "ship-to-ship" });
    expect(oddsOf(game).win).toEqual(exactly(30 / 36));
  });
});

describe("a skirmish", () => {
  /*
   *  The die     1     2     3     4     5     6
   *  larger     Y5    E5    E5    E5   E10   E15
   *  equal     Y10    Y5    Y5    E5    E5   E10
   *  smaller   Y15   Y10    Y5    Y5    E5    E5
   */
  function skirmish(ours, theirs) {
    const game = hero("Armies", [9, 18, 8]);
    game.play("editMember", {
      id: "knights",
      to: { name: "Knights", skill: 0, current: ours, initial: ours },
    });
    return game.fight([[0, theirs]], { mode: "a-skirmish", members: ["knights"] });
  }

  test.each([
    // 4, 5 and 6 win at once, and the rest lose.
    [5, 5, 1 / 2],
    // 2 to 6 win, and a 1 makes it 5 against 5.
    [10, 5, 5 / 6 + (1 / 6) * (1 / 2)],
    // 1 to 4 lose, and 5 or 6 makes it 5 against 5.
    [5, 10, (2 / 6) * (1 / 2)],
    // A 1 loses, 2 or 3 makes it 5 against 10, 4 or 5 makes it 10 against 5, and a 6 wins.
    [10, 10, (2 / 6) * (1 / 6) + (2 / 6) * (11 / 12) + 1 / 6],
  ])("of %i against %i", (ours, theirs, win) =>
    expect(oddsOf(skirmish(ours, theirs)).win).toEqual(exactly(win)),
  );

  test("compares the numbers afresh in each round", () => {
    // Larger, so a 1 costs 5. Then equal, so a 1 costs 10. Then smaller, so a 6 costs them 5.
    const game = skirmish(45, 40).round([1]).round([1]).round([6]);
    expect({ ours: game.state.roster.at(-1).current, theirs: game.enemies }).toEqual({
      ours: 30,
      theirs: [35],
    });
  });
});

describe("a table", () => {
  // Made up. The enemy loses the pick, and you lose 2 on a pick under 5, or under 2 in the column for +1 and +2.
  const table = tableOf((column, pick) => ({ theirs: pick, yours: pick < (column === 7 ? 2 : 5) ? 2 : 0 }));
  const wolf = (enemy, ...picks) => hero("Lone Wolf 1:", [15, 2, 4], ...picks).fight([enemy]);

  test("gives no win to a hero who dies in the round that beats the enemy", () =>
    // Picks 1 to 4 beat both, and 0 only you.
    expect(oddsOf(wolf([15, 1]), table).win).toEqual(exactly(1 / 2)));

  test("carries losses from round to round", () =>
    // Of Endurance 8, picks 8 and 9 take all. 5 to 7 leave so little that any of 5 to 9 then wins.
    expect(oddsOf(wolf([15, 8]), table).win).toEqual(exactly(2 / 10 + (3 / 10) * (1 / 2))));

  test("is read in the column of the ratio with its bonuses", () => {
    expect(oddsOf(wolf([15, 1], "Mindblast"), table).win).toEqual(exactly(8 / 10));
    const game = wolf([15, 8], "Mindblast").play("fightRound", { table }, [3]);
    expect({ life: game.life, enemies: game.enemies }).toEqual({ life: 2, enemies: [5] });
  });

  test("reads the 10 of a die as a pick of 0", () => {
    const game = wolf([15, 8]).play("fightRound", { table }, [10]);
    expect({ life: game.life, enemies: game.enemies }).toEqual({ life: 0, enemies: [8] });
  });
});

describe("the last blow", () => {
  const lastRound = (loss) =>
    hero("Classic", [9, 2, 8])
      .fight([[8, 3]], { byHand: true })
      .play("roundByHand", { ours: [loss], theirs: [3] });

  test("is no win if it takes the hero too", () => {
    const { state, said } = lastRound(2);
    expect([fightOutcome(state), state.story.fightsWon, said]).toEqual([
      "lost",
      0,
      expect.not.stringContaining("You win"),
    ]);
  });

  test("is a win after all if that death is corrected", () =>
    expect(fightOutcome(lastRound(2).play("correctScore", { index: 1, current: 1 }).state)).toBe("won"));

  test("stays a win for a hero who dies afterwards", () =>
    expect(fightOutcome(lastRound(1).lose(1).state)).toBe("won"));

  test("is no win if the first wound ends the fight, and both take one", () => {
    const game = hero("Classic", [9, 12, 8]).fight([[8, 6]], { byHand: true, firstWound: "either" });
    expect(fightOutcome(game.play("roundByHand", { ours: [1], theirs: [1] }).state)).toBe("lost");
  });

  test("is not followed by a second attack", () => {
    const samurai = (life) => hero("Samurai", [9, 18, 8, 3], "Ni-to-Kenjutsu").fight([[1, life]]);
    expect(samurai(2).round([1, 1, 6, 6]).said).not.toContain("second attack");
    expect(samurai(3).round([1, 1, 6, 6, 1, 1, 6, 6]).said).toContain("second attack");
  });
});
