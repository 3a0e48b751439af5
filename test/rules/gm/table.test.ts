import { describe, expect, test } from "vitest";
import { matchUp } from "../../../src/rules/gm/encounters.ts";
import { nextAttackers } from "../../../src/rules/gm/order.ts";
import { waitingFor } from "../../../src/rules/gm/table.ts";
import { BANDIT, creatureNamed, hero } from "../aq/playing.ts";
import { tableOf } from "./playing.ts";

const PIRANHA = creatureNamed("Piranha");
const [BITE] = PIRANHA.attacks;

const { modifiers, defences } = BANDIT;
const typed = (name) => ({
  figures: { name, dp: { current: 9, max: 9 }, modifiers, defences, skills: [], stats: {} },
});

describe("the party", () => {
  test("has one card for a sheet, however often it is scanned", () => {
    const table = tableOf("Ann", "Bo").seat("Ann", { dp: { current: 7, max: 20 } });
    expect(table.state.party.map(({ name, dp }) => `${name} ${dp.current}`)).toEqual(["Ann 7", "Bo 20"]);
  });

  test("says what the table had marked that a new scan lacks", () => {
    const table = tableOf("Ann").against(PIRANHA);
    table.play("attack", { attackers: [table.foes[0].id], arm: BITE, target: table.id("Ann") }, [9, 4]);
    expect(table.seat("Ann").said).toMatch(
      /20 of 20 DP. The table had 16 DP. That leaves out 1 hit not yet handed over/,
    );
  });

  test("counts a hit as handed over once a scan shows that it was taken", () => {
    const table = tableOf("Ann").against(PIRANHA);
    const bite = { attackers: [table.foes[0].id], arm: BITE, target: table.id("Ann") };
    const [first, second] = table.play("attack", bite, [9, 4]).play("attack", bite, [9, 2]).state.results;
    table.play("takeCard", {
      sheet: "ann",
      name: "Ann",
      character: hero().character,
      taken: [first.id],
      at: 2,
    });
    expect(waitingFor(table.state, table.id("Ann"))).toEqual([second]);
  });

  test("lets a scanned sheet take the place of a card typed with its name", () => {
    const table = tableOf().play("writeCard", typed("ann")).seat("Ann");
    expect(table.state.party.map(({ name, dp }) => `${name} ${dp.max}`)).toEqual(["Ann 20"]);
  });

  test("makes a secret check in one move, with each chance, passing over a card that lacks the stat", () => {
    const table = tableOf("Ann", "Bo").play("writeCard", typed("Cy"));
    const who = table.state.party.map(({ id }) => id);
    table.play("checkInSecret", { who, check: { kind: "stat", stat: "PER" }, dice: 3 }, [4, 4, 4, 4, 4, 5]);
    expect(table.lines.map(({ tone }) => tone)).toEqual(["success", "failure", undefined]);
    expect(table.said).toMatch(/Ann.*74%.*Bo.*74%.*Cy has no PER/);
  });
});

describe("an encounter", () => {
  test("is unchanged by play, and can join a melee of its own", () => {
    const groups = [{ creature: PIRANHA, count: 2 }];
    const table = tableOf("Ann").play("saveEncounter", { name: "Ford", notes: "", groups });
    const prepared = table.position.pages;
    table.play("runEncounter", { number: 1 }).play("adjustDp", { who: table.foes[0].id, by: -1 });
    table.play("runEncounter", { number: 1 });
    expect(table.position.pages).toEqual(prepared);
    expect(table.foes.map(({ dp }) => dp.current)).toEqual([1, 2, 2, 2]);
  });

  test("expects the damage that every face of every die gives on average", () => {
    const fight = () => tableOf("Ann").against(PIRANHA);
    const [{ chance, damage }] = matchUp(fight().card("Ann"), PIRANHA).theirs;
    let lost = 0;
    // At +10 against 10, only a natural 1 misses.
    for (let face = 2; face <= 20; face++) {
      for (let pips = 1; pips <= 6; pips++) {
        const table = fight();
        table.play("attack", { attackers: [table.foes[0].id], arm: BITE, target: table.id("Ann") }, [
          face,
          pips,
        ]);
        lost += 20 - table.card("Ann").dp.current;
      }
    }
    expect(chance).toBeCloseTo(0.95);
    expect(damage).toBeCloseTo(lost / 120);
  });
});

describe("a melee", () => {
  const report = (table, name, total, more = {}) =>
    table.play("reportAttack", {
      by: table.id(name),
      target: table.foes[0].id,
      style: "hand",
      total,
      damage: 7,
      ...more,
    });

  test.each([
    [10, {}, 93],
    [9, {}, 100],
    [30, { natural: 1 }, 100],
    [0, { natural: 20 }, 93],
  ])("takes a reported %i %o against a defence of 10", (total, more, left) => {
    expect(report(tableOf("Ann").against(BANDIT), "Ann", total, more).foes[0].dp.current).toBe(left);
  });

  test("skips and repeats nobody's turn when others join, flee or are removed in mid-round", () => {
    const table = report(tableOf("Ann", "Bo", "Cy").against(BANDIT), "Bo", 1);
    table
      .play("removeCard", { who: table.id("Ann") })
      .seat("Di")
      .seat("Bo");
    for (const away of [true, false]) table.play("markAway", { who: table.id("Bo"), away });
    expect(table.waiting("players")).toEqual(["Cy", "Di"]);
    table.play("markAway", { who: table.id("Cy"), away: true }).play("nextRound");
    expect(table.waiting("players")).toEqual(["Bo", "Di"]);
  });

  test("ends on a death, and on the count of a frenzy", () => {
    const table = tableOf("Ann").against(PIRANHA, 3);
    expect(table.play("adjustDp", { who: table.id("Ann"), by: -21 }).lines.at(-1).text).toBe("Ann is dead.");
    table.play("frenzy", { who: table.foes[0].id, bites: 2 }, [9, 9, 1, 6]);
    expect(table.lines.at(-1)).toMatchObject({ text: "That leaves 2 in the fight.", headline: "2 of 2 hit" });
  });

  test("has a frenzy's bites made by those who have yet to act", () => {
    const table = tableOf("Ann").against(PIRANHA, 3);
    const [first, second] = table.foes.map(({ id }) => id);
    table.play("markActed", { who: [first], acted: true }).play("frenzy", { who: second, bites: 1 }, [9, 1]);
    expect(table.waiting("opponents")).toEqual(["Piranha 3"]);
    expect(table.foes.map(({ dp }) => dp.current)).toEqual([2, 2, 1]);
  });

  test("gives the free round to the side with surprise alone", () => {
    const table = tableOf("Ann").play("startMelee", { surprise: "opponents" }).against(BANDIT);
    expect([table.waiting("players"), table.waiting("opponents")]).toEqual([[], ["Bandit"]]);
  });

  test("sends first those of a group who have yet to act, and keeps their hits for the player", () => {
    const table = tableOf("Ann").against(PIRANHA, 3);
    const [first, second, third] = table.foes.map(({ id }) => id);
    table.play("attack", { attackers: [first], arm: BITE, target: table.id("Ann") }, [9, 4]);
    expect(nextAttackers(table.state, table.state.melee.groups[0], 3)).toEqual([second, third, first]);
    expect(waitingFor(table.state, table.id("Ann")).map(({ what }) => what.damage)).toEqual([4]);
  });
});

test("a player takes each result once, whatever it is handed over with", () => {
  const hit = (id, damage) => ({ id, what: { kind: "damage", damage, style: "hand", su: null } });
  const bundle = (...parts) => ({ id: parts[0].id, what: { kind: "several", parts } });
  const player = hero().play("receive", bundle(hit("a", 3)));
  expect(player.play("receive", bundle(hit("a", 3), hit("b", 4))).dp).toBe(13);
  expect(player.refuses("receive", bundle(hit("b", 4)))).toBe("duplicate");
});
