import { describe, expect, test } from "vitest";
import { copyOf } from "../../../src/rules/edits.ts";
import { itemLabel } from "../../../src/rules/pack/item.ts";
import { patchedRules } from "../../../src/rules/quest/books/book-file.ts";
import { changesOffered, withChanges } from "../../../src/rules/quest/books/editions.ts";
import { arrivingProgress, carriedOver } from "../../../src/rules/quest/books/sequel.ts";
import { fightContextOf } from "../../../src/rules/quest/fight/context.ts";
import { combatRatio } from "../../../src/rules/quest/fight/kinds/table.ts";
import { actionsOn } from "../../../src/rules/quest/rule-actions.ts";
import { editionOf } from "../../../src/storage/quest/catalogue.ts";
import { rulesInFormat4 } from "../../../src/storage/quest/rules-format-4.ts";
import { bookNamed, PROTEUS_11 } from "../../books.ts";
import { fixture } from "../../fixtures.ts";
import { corrected, goOn, oddsOf, questGame } from "./playing.ts";

const inBook = (title, more = [], ...picks) => questGame(bookNamed(title), [9, 18, 8, ...more], ...picks);
const amend = (game, changes) => game.play("amendRules", { rules: patchedRules(game.state.rules, changes) });

/** Fails unless the rules are all that changes. */
function rename(game, changes) {
  const { rules, ...before } = game.state;
  const { rules: renamed, ...after } = amend(game, changes).state;
  expect(after).toEqual(before);
  return game;
}

describe("only a label changes on renaming", () => {
  test("a way to fight, in mid-fight", () => {
    const game = inBook("Freeway", [8, 14]).fight([[8, 12]], { mode: "by-car" });
    const odds = oddsOf(game);
    rename(game, { fights: { "by-car": { name: "On the road" } } });
    expect(oddsOf(game)).toEqual(odds);
    expect(game.use("Rocket").enemies).toEqual([0]);
    expect(game.fight([[8, 12]]).refusal("useItem", { id: game.item("Rocket").id }).message).toBe(
      "Rocket is for fighting on the road.",
    );
  });

  test("a score that a fight is rolled with", () => {
    const game = questGame(bookNamed("Classic"), [12, 18, 8, 0]).fight([[8, 18]], { skill: "luck" });
    rename(game, { scores: { luck: { name: "Fortune" } } });
    expect(oddsOf(game).win).toBeCloseTo(0.5, 9);
  });

  test("a list that has ticks, or its box", () => {
    const game = inBook("Chasms").play("act", {
      rule: { key: "tickLists", id: "khuddam" },
      action: "no-3 on",
    });
    rename(game, { tickLists: { khuddam: { name: "Slain", boxes: { "no-3": "Gurskut" } } } });
    expect(actionsOn(game.state)[0].actions.filter(({ isTicked }) => isTicked)).toMatchObject([
      { name: "Slain: Gurskut" },
    ]);
  });

  test("a choice that has been made", () => {
    const game = rename(inBook("Warlock", [], "Potion of Skill"), { choices: { potion: { name: "Drink" } } });
    expect(game.refuses("choose", { id: "potion", picked: [0, 1] })).toBe("missing");
  });

  test("the money, before the next book", () => {
    const game = goOn(rename(inBook("Sorcery! 1", [37]), { scores: { gold: { name: "Pieces" } } }));
    expect(game.state.rules).toMatchObject({ id: "sorcery-2", name: "Sorcery! 2" });
    expect(game.state.rules.scores[3].name).toBe("Pieces");
    expect(game.scores).toEqual([9, 18, 8, 37]);
  });
});

describe("going on to the next book", () => {
  const FAME = { scores: { fame: { name: "Fame", start: "0" } } };
  const famous = (game) => amend(game, FAME).play("adjustScore", { index: game.scores.length - 1, by: 7 });

  test("keeps a score of the player's own, book after book", () => {
    const game = goOn(goOn(famous(inBook("Sorcery! 1", [20]))));
    expect(game.state.rules.scores.at(-1).name).toBe("Fame");
    expect(game.scores).toEqual([9, 18, 8, 20, 7]);
  });

  test("from an edition that is not known keeps it too, and nothing else of the old rules", () => {
    const old = JSON.parse(fixture("format-2/books")).find(({ name }) => name.includes("Lone Wolf 1"));
    const game = famous(questGame(rulesInFormat4(old), [15, 25, 4]));
    game.position = { ...game.position, pages: { "attempt:1": game.page("attempt", 1) } };
    const { rules, scores } = goOn(game).state;
    const book = bookNamed("Lone Wolf 2:");
    expect(scores.at(-1).current).toBe(7);
    expect(rules.choices).toEqual(book.choices);
    expect(rules.limits).toEqual(book.limits);
    expect(rules.things).toEqual(expect.arrayContaining(book.things));
  });
});

describe("a thing that is left behind", () => {
  const ratioOf = ({ state }) => combatRatio(fightContextOf(state, state.fight)).total;
  const leave = (game, name) => game.play("leaveItem", { id: game.item(name).id });
  const fetch = (game) => game.play("fetchItem", { id: game.state.stored[0].id });

  test("adds nothing to a fight until it is fetched", () => {
    const game = questGame(bookNamed("Lone Wolf 6:"), [15, 25, 4])
      .type("Sommerswerd")
      .fight([[15, 30]]);
    expect(ratioOf(game)).toBe(8);
    expect(ratioOf(leave(game, "Sommerswerd").type("Axe"))).toBe(0);
    fetch(game).play("wearItem", { id: game.item("Sommerswerd").id, on: true });
    expect(ratioOf(game)).toBe(8);
    expect(game.state.stored).toBeUndefined();
  });

  test("in any book joins more of its kind when it is fetched, and is kept by a bookmark but not a new attempt", () => {
    const game = leave(questGame().type("2 torches"), "torches").play("saveBookmark", { name: "" });
    expect(fetch(game.type("3 torches")).pack.map(itemLabel)).toEqual(["torches × 5"]);
    expect(game.play("returnToBookmark", { number: 1 }).state.stored).toMatchObject([{ count: 2 }]);
    expect(game.playAtRandom("newAttempt").state.stored).toBeUndefined();
  });
});

describe("a correction", () => {
  const theirs = patchedRules(PROTEUS_11, {
    edition: 9,
    meals: { restores: 4 },
    fights: { usual: { laser: 8 } },
  });
  const offered = (changes) => changesOffered(PROTEUS_11, patchedRules(PROTEUS_11, changes), theirs);

  test("offers only what the book changed, and asks only where the player changed the same figure", () => {
    expect(offered({ scores: { skill: { name: "Wits" } }, meals: { count: 9 } })).toMatchObject([
      { key: "fights", id: "usual", isAsked: false },
      { key: "meals", offered: { count: 9, restores: 4 }, isAsked: false },
    ]);
    expect(offered({ meals: { restores: 7 } }).filter(({ isAsked }) => isAsked)).toMatchObject([
      { key: "meals" },
    ]);
  });

  test("asks about each difference, where the edition that the sheet began as is not known", () =>
    expect(changesOffered(undefined, PROTEUS_11, theirs).map(({ isAsked }) => isAsked)).toEqual([
      true,
      true,
    ]));

  test("that is turned down changes only the edition, and is not offered again", () => {
    const kept = withChanges(PROTEUS_11, PROTEUS_11, theirs, []);
    expect(kept).toEqual({ ...PROTEUS_11, edition: 9 });
    expect(changesOffered(theirs, kept, theirs)).toEqual([]);
  });

  test("keeps a score that the book drops while a rule of the player's names it", () => {
    const mine = patchedRules(PROTEUS_11, { paidSpells: { score: "skill", costs: [1] } });
    const rules = corrected(mine, PROTEUS_11, patchedRules(theirs, { scores: { skill: null } }));
    expect(rules.scores).toEqual(PROTEUS_11.scores);
  });

  test("reaches a sheet of release 3 as one move, which says the new rule and keeps the player's own", () => {
    const [base, book] = [editionOf("starship-traveller", 3), bookNamed("Starship")];
    const game = amend(questGame(base, [9, 18, 8, 9, 20, 0]), {
      scores: { shields: { name: "Screens" }, fame: { name: "Fame", start: "3" } },
    }).lose(5);
    const before = copyOf(game.position);
    game.play("amendRules", { rules: corrected(game.state.rules, base), base: book });
    expect(game.said).toContain("Screens: Starts at 1d6+12.");
    expect(game.scores).toEqual([9, 13, 8, 9, 20, 0, 3]);
    expect(game.page("base", 1).rules).toEqual(book);
    expect(changesOffered(book, game.state.rules, book)).toEqual([]);
    expect(game.undo().position).toEqual(before);
  });
});

test("a rising score that starts again in a sequel has a new limit, and counts up from 0", () => {
  const { state } = inBook("House of Hell", [9]).play("adjustScore", { index: 3, by: 4 });
  const rules = { ...state.rules, arrival: { scores: [{ score: "fear", becomes: "7" }] } };
  const arrived = arrivingProgress(rules, carriedOver(state, rules), {
    restarts: [7],
    refill: true,
    money: 0,
    picks: [],
  });
  expect([state.scores[3].current, arrived.scores[3]]).toMatchObject([4, { initial: 7, current: 0 }]);
});
