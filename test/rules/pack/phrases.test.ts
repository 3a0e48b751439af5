import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeEntry } from "../../../src/rules/pack/entries.ts";
import { parseLine } from "../../../src/rules/pack/line/line.ts";
import { suggestionsFor } from "../../../src/rules/pack/suggestions.ts";
import { takingOf } from "../../../src/rules/pack/take.ts";
import { questHero } from "../../../src/rules/quest/hero.ts";
import { bookNamed } from "../../books.ts";
import { questGame } from "../quest/playing.ts";

import { AQ, FF, LW, read, reads } from "./reading.ts";

reads("words around a change", FF, [
  ["(Erase the Lamp from your sheet.)", "Lose Lamp"],
  ["The Lamp falls down the well (erase it from your sheet)", "Lose Lamp"],
  ["swapped my lamp for a net", "Lose Lamp | net"],
  ["hand over my lamp and my old brass key", "Lose Lamp | Lose Brass key"],
  ["lose 2 Stamina, for the water is bitterly cold", "Stamina −2"],
  ["lose 1 Skill due to the smoke and thick, choking dust", "Skill −1"],
  ["-3 Stamina, down to 14", "Stamina −3"],
  ["snake bite, -2 stamina", "Stamina −2"],
  ["took 3 Stamina from the troll", "Stamina −3"],
  ["one extra Luck point", "Luck +1"],
  ["a reward of 12 g.p. as well as a map", "Gold +12 | map"],
  ["a can of oil", "can of oil"],
  ["a jar, packed with ants", "jar {packed with ants}"],
  ["Salve (smells foul, restores 3 Stamina)", "Salve {+3 stamina · smells foul}"],
  ["tonic - restores 2 Stamina", "tonic {+2 stamina}"],
  ["spear +2", "spear {+2 to fight rolls}"],
  ["lose 2 Skill unless you have a torch", "?"],
  ["some gold", "?"],
  ["47", "?"],
  ["hand over 4 gold", "Gold −4"],
  ["Luck lost: 2", "Luck −2"],
  ["lose another Skill point", "Skill −1"],
  ["2 meals lost", "Lose Provisions × 2"],
  ["note it on your sheet as a Fang", "Fang"],
  ["Remember to erase this lamp from your sheet", "Lose Lamp"],
  ["a tonic that will restore 3 Stamina", "tonic {+3 stamina}"],
  ["a horn which I may blow once", "horn {I may blow once}"],
  ["Opal (value 9 gold)", "Opal {Worth 9 Gold}"],
  ["+3 silken shirt", "?"],
  ["threw the lamp away", "Lose Lamp"],
  ["a permanent +1 Luck", "Initial Luck +1 | Luck +1"],
  ["a tile with a rune on it", "tile {with a rune on it}"],
  ["Whistle (-1 Skill for wolves)", "Whistle {-1 Skill for wolves}"],
  ["a ring that will turn aside the first blow", "ring {will turn aside the first blow}"],
  ["pay him 3 gold (erase it from your sheet)", "Gold −3"],
]);

reads("how long a change lasts", LW, [["-1 Combat Skill for the wound", "Combat Skill −1"]]);

reads("a score", FF, [
  ["Lose one Skill point and three Stamina points", "Skill −1 | Stamina −3"],
  ["subtract 3 stam", "Stamina −3"],
  ["SK -1 LK +2", "Skill −1 | Luck +2"],
  ["reduce your LUCK by two", "Luck −2"],
  ["take 1 from your Skill", "Skill −1"],
  ["take 4 damage from the spikes", "Stamina −4"],
  ["the fall cost me 3 Stamina", "Stamina −3"],
  ["You slip and lose a Luck point.", "Luck −1"],
  ["lose one die of Stamina", "Stamina −1d6"],
  ["roll two dice and lose that many Stamina", "Stamina −2d6"],
  ["The door slams and you lose 2 Stamina to the noise and dust", "Stamina −2"],
  ["+1 to Skill and Luck", "Skill +1 | Luck +1"],
  ["+2 Initial Luck", "Initial Luck +2"],
  ["add 1 to initial and current Skill", "Initial Skill +1 | Skill +1"],
  ["restore Stamina to its Initial level", "Refill Stamina"],
  ["reduce Luck to 5", "Set Luck to 5"],
  ["Stamina 15 → 12", "Stamina −3"],
  ["-1 skill (fight)", "Skill −1 for the next fight"],
  ["-2 Skill for this fight", "Skill −2 for the next fight"],
]);

reads("money and food", FF, [
  ["Loot: twenty-five gold pieces, a ruby", "Gold +25 | ruby"],
  ["a pouch with 7gp", "Gold +7"],
  ["3 gold rings", "gold rings × 3"],
  ["the ferryman charges 2 gold", "Gold −2"],
  ["she gives me 5 gold", "Gold +5"],
  ["bought a net for 3 gold", "net | Gold −3"],
  ["sold my lamp for 4 gold", "Lose Lamp | Gold +4"],
  ["an opal worth 30 gold", "opal {Worth 30 Gold}"],
  ["3 torches for 2 gold each", "torches × 3 | Gold −6"],
  ["eat a meal, -2 stamina", "Lose Provision | Stamina +4 | Stamina −2"],
  ["lose all your gold", "Set Gold to 0"],
  ["enough bread for two meals", "Provisions × 2"],
  ["lose all provisions", "Lose Provisions × 4"],
  ["eat a meal", "Lose Provision | Stamina +4"],
  ["eat a meal and regain 2 Stamina", "Lose Provision | Stamina +2"],
]);

reads("a thing", FF, [
  ["lost my leather armor", "Lose Leather armour"],
  ["Lost Idol", "Lost Idol"],
  ["-lamp", "Lose Lamp"],
  ["whistle, lose 2 stamina", "whistle | Stamina −2"],
  ["drop lamp, magic lamp", "Lose Lamp | ?"],
  ["Copper key, 125", "Copper key, 125"],
  ["Rope, silk (50 ft.)", "Rope, silk (50 ft.)"],
  ["flint and steel + a dozen nails", "flint and steel | nails × 12"],
  ["Runed axe +2 Skill", "Runed axe {+2 skill}"],
  ["troll brew (restores 3 stamina, 2 doses)", "troll brew {+3 stamina · 2 doses}"],
  ["Visor (+1 Attack Strength)", "Visor {+1 to fight rolls}"],
]);

reads("Lone Wolf", LW, [
  ["-2 END, +1CS, 3 EP lost", "Endurance −2 | Combat Skill +1 | Endurance −3"],
  ["Spear—3 Gold Crowns", "?"],
  ["Iron Seal, note it on your Action Chart as a Special Item", "Iron Seal {Special items}"],
  ["nine crowns", "Gold Crowns +9"],
  ["a vial of laumspur", "Laumspur {+4 endurance}"],
  ["Laumspur (+3 END)", "Laumspur {+3 endurance}"],
  ["broad sword", "Broadsword {Weapons}"],
  ["Special Items: Jade Seal, Horn", "Jade Seal {Special items} | Horn {Special items}"],
  ["Mark the Jade Seal on your Action Chart as a Special Item.", "Jade Seal {Special items}"],
  ["erase all your Weapons", "Lose Axe"],
]);

reads("Adventure Quest", AQ, [
  ["Bowie knife 1d6", "Bowie knife {1d6 hand}"],
  ["Sling - 1d4", "Sling {1d4 missile}"],
  ["Derringer", "Derringer {1d10 gun}"],
  ["Medkit 1d8", "Medkit {+1d8 DP}"],
  ["Hide vest +1 CDV", "Hide vest {+1 CDV}"],
  ["Bullets 24, a week's rations", "Bullets × 24 | Rations × 7"],
  ["300 xp each, five dollars, 50c", "Experience +300 | Money +$5.00 | Money +$0.50"],
]);

const DOUBTS = [
  ["2 stanima", FF],
  ["3 luck", FF],
  ["LUCK - 7", FF],
  ["+1 axe", FF],
  ["lose key", FF],
  ["enemy -2 stamina", FF],
  ["5gp rope", FF],
  ["ticket -2 gold", FF],
  ["99 key", FF],
  ["lose 2", FF],
  ["pay 3 gold for the gizmo", FF],
  ["Somerswerd", LW],
  ["lose 2 stamina", LW],
  ["2 stanima", LW],
  ["eat a Meal or lose 3 Endurance", LW],
  ["Moss (+2 END)", LW],
  ["Gizmo 1d6", AQ],
  ["Axe—3 Gold Crowns", LW],
];

describe("a question", () => {
  test.each(DOUBTS)("is asked of %j, and each answer settles it", (text, vocabulary) => {
    const [{ isAsked, choices }] = parseLine(text, vocabulary).value;
    expect(isAsked).toBe(true);
    expect(choices.length).toBeGreaterThan(1);
    for (const choice of choices) expect(read(choice.text, vocabulary), choice.text).not.toMatch(/\?|“/);
  });

  test("is asked of what may or may not go on being lost", () =>
    expect(read("lose 1 luck, 6 gold", FF)).toBe("Luck −1 | ?"));

  test("is not asked again on that sheet, whatever the number", () => {
    const game = questGame(bookNamed("Warlock"), [9, 18, 8, 0]);
    const vocabulary = () => questHero(game.state).vocabulary();
    const { lesson } = parseLine("2 stanima", vocabulary()).value[0].choices.find(
      ({ label }) => label === "Stamina −2",
    );
    game.play("takeEntries", { entries: [{ score: "Stamina", by: -2 }], typed: [lesson] });
    expect(read("3 Stanima", vocabulary())).toBe("Stamina −3");
  });
});

describe("in play", () => {
  function typing(text, game = questGame(bookNamed("Warlock"), [9, 18, 8, 5])) {
    const { value } = parseLine(text, questHero(game.state).vocabulary());
    return game.play("takeEntries", takingOf(value.flatMap(({ entries }) => entries)));
  }

  test.each([
    ["-2 initial skill", 0, { initial: 7, current: 7 }],
    ["permanently lose 2 skill", 0, { initial: 7, current: 7 }],
    ["+1 initial luck", 2, { initial: 9, current: 8 }],
    ["-5 stamina, refill stamina", 1, { current: 18 }],
    ["set luck to 3", 2, { current: 3 }],
    ["buy a net for 2 gold", 3, { current: 3 }],
  ])("%j leaves score %i at %j", (text, index, score) =>
    expect(typing(text).state.scores[index]).toMatchObject(score),
  );

  test("a bonus for a fight leaves the score as it is", () =>
    expect(typing("-2 skill for this fight").state).toMatchObject({
      scores: { 0: { current: 9 } },
      boosts: [{ score: "skill", amount: -2, rounds: null }],
    }));

  test("what is drunk does what it does", () => {
    const game = typing("Laumspur, -6 END", questGame(bookNamed("Lone Wolf 2"), [15, 25, 4]));
    expect(typing("drink laumspur", game).state.scores[1].current).toBe(23);
  });

  test("a sale is no find", () => {
    const game = typing(
      "sell opal for 9 gold",
      questGame(bookNamed("Warlock"), [9, 18, 8, 5]).add("Opal").walk(1),
    );
    expect(game.state.scores[3].current).toBe(14);
    expect(game.position.pages["section:1"].events).toEqual([]);
  });

  test("troops come and go", () => {
    const game = typing("lose 10 warriors, 5 dwarfs join me", questGame(bookNamed("Armies")));
    expect(game.state.roster.slice(0, 2).map(({ current }) => current)).toEqual([90, 55]);
  });
});

test.each([
  ["rope, somm", LW, "rope, Sommerswerd"],
  ["sumers", { ...LW, typed: [{ words: "Summer hat" }] }, "Summer hat"],
  ["-2 en", LW, "-2 Endurance"],
  ["lose bra", FF, "lose Brass key"],
  ["potion of fo", FF, "Potion of Fortune"],
])("%j is finished", (text, vocabulary, finished) =>
  expect(suggestionsFor(text, vocabulary).map((each) => each.text)).toContain(finished),
);

describe("for any line", () => {
  const options = { seed: 32, numRuns: Number(process.env.LINES ?? 300) };
  const vocabulary = fc.constantFrom(FF, LW, AQ);
  const word = fc.constantFrom(
    ...`lose gain take pay buy sold eat you a the all of for to and or , . : ; ( ) - + = x × " “ ” 0 1 2 12 1000 99999 two die
    1d6 0d0 $2 2.5 stamina skill gold END xp DP CDV damage initial meal key sword potion Laumspur arrows restores doses
    special item fight worth each with Lune I me my he it this that which containing enough down left erase give
    from in [ ] ' ! ? / → roll many initial codeword backpack ½ ２ __proto__ constructor`.split(/\s+/),
  );
  const line = fc.oneof(
    fc.array(word, { maxLength: 9 }).map((words) => words.join(" ")),
    fc.array(word, { maxLength: 6 }).map((words) => words.join("")),
    fc.string({ unit: "grapheme" }),
  );

  test("nothing throws, and every part lies within the text", () =>
    fc.assert(
      fc.property(line, vocabulary, (text, words) => {
        suggestionsFor(text, words);
        for (const { from, to, entries } of parseLine(text, words).value ?? []) {
          expect(from >= 0 && from < to && to <= text.length).toBe(true);
          for (const { item, by } of entries)
            expect(
              item
                ? item.name.trim() !== "" && Number.isInteger(item.count)
                : Number.isInteger(by) || by.dice,
            ).toBeTruthy();
        }
      }),
      options,
    ));

  const size = fc.integer({ min: 1, max: 2000 });
  const signed = fc.tuple(size, fc.constantFrom(1, -1)).map(([amount, sign]) => amount * sign);
  const capped = fc.constantFrom("Skill", "Stamina", "Luck");
  const entry = fc.oneof(
    fc.record({ score: fc.constantFrom("Skill", "Stamina", "Luck", "Gold"), by: signed }),
    fc.record({
      score: capped,
      by: fc.record({ dice: fc.constantFrom("1d6", "2d6+1"), sign: fc.constantFrom(1, -1) }),
    }),
    fc.record({ score: capped, by: signed, how: fc.constantFrom("initial", "fight") }),
    fc.record({ score: capped, by: size, how: fc.constant("set") }),
    fc.record({ item: fc.record({ name: fc.constantFrom("Lamp", "Brass key"), count: signed }) }),
  );
  const written = fc.array(entry, { minLength: 1, maxLength: 4 });

  test("what is written reads back as itself", () =>
    fc.assert(
      fc.property(written, (entries) => {
        const lines = entries.map(describeEntry);
        expect(read(lines.join("\n"), FF)).toBe(lines.join(" | "));
      }),
      options,
    ));

  test("capitals are no evidence", () =>
    fc.assert(
      fc.property(line, vocabulary, (text, words) => {
        fc.pre(/^[ -~]*$/.test(text));
        expect(read(text.toUpperCase(), words).toLowerCase()).toBe(
          read(text.toLowerCase(), words).toLowerCase(),
        );
      }),
      options,
    ));

  test("case, bullets and spacing change nothing", () =>
    fc.assert(
      fc.property(
        written,
        fc.constantFrom("• ", "* ", "1. ", "[ ] ", "  "),
        fc.constantFrom("  ", "\u00a0"),
        (entries, bullet, space) => {
          const lines = entries.map(describeEntry);
          const untidy = lines.map((each) => `${bullet}${each.toUpperCase().replaceAll(" ", space)} `);
          expect(read(untidy.join("\r\n\r\n"), FF)).toBe(read(lines.join("\n"), FF));
        },
      ),
      options,
    ));
});
