import { expect, test } from "vitest";
import { parseLine } from "../../../src/rules/pack/line/line.ts";
import { vocabularyOf } from "../../../src/rules/quest/hero.ts";
import { bookNamed } from "../../books.ts";
import { plainPack } from "../playing.ts";
import { AQ, FF, LW, reads } from "./reading.ts";

const FL = vocabularyOf(bookNamed("Fabled Lands 1"), plainPack("Lamp", "Net"));
const GS = vocabularyOf(bookNamed("Grey Star"));
const FW = vocabularyOf(bookNamed("Freeway Warrior"));

reads("an order set apart from the story", LW, [
  ["the miller's wife brings you ham and ale (restore 2 Endurance)", "Endurance +2"],
  ["a picnic of pickled herring and boiled turnips (restore 1 Endurance)", "Endurance +1"],
  ["you accept the offer and dine well (restore 2 Endurance)", "Endurance +2"],
  ["the gate buckles under you, pinning your leg: lose 5 Endurance", "Endurance −5"],
  ["a sudden, icy ache lances up your spine: lose 2 Endurance", "Endurance −2"],
  ["the broth warms you (restore 1 Combat Skill and 2 Endurance)", "Combat Skill +1 | Endurance +2"],
  ["you snatch a whistle as you fall (lose 1 Endurance)", "whistle | Endurance −1"],
  ["salve (restore 3 Endurance)", "salve {+3 endurance}"],
  ["hit again, lose 3 END", "Endurance −3"],
  ["winded; lose 1 END", "Endurance −1"],
  ["lid wont shift, lose 1 END", "Endurance −1"],
  ["lose 2 END and limp onward", "Endurance −2"],
]);

reads("a roll and its result", FF, [
  ["Throw one die, and take the score off your Stamina", "Stamina −1d6"],
  ["roll two dice and lose the total in Stamina points", "Stamina −2d6"],
  ["roll die to see how much Luck you regain", "Luck +1d6"],
  [
    "roll one die - the result is how many Stamina points you gain permanently",
    "Initial Stamina +1d6 | Stamina +1d6",
  ],
  ["lose 4-24 Stamina", "Stamina −4d6"],
  ["lose 1-3 Luck", "Luck −1d3"],
  ["you win 10-60 gold", "“you win 10-60 gold”: That is a range. Give one figure, or its dice."],
]);

reads("a figure that is left unsaid", FF, [
  ["restore the lost Luck point", "Luck +1"],
  ["the porter takes your gold piece", "Gold −1"],
  ["hand over your money", "Set Gold to 0"],
  ["I spend most of my money on hats", "?"],
  ["your gold is gone", "Set Gold to 0"],
  ["lose all your Stamina, save two", "Set Stamina to 2"],
  ["give her all your gold except for 3 gold pieces", "Set Gold to 3"],
  ["regain any Stamina which you have lost so far", "Refill Stamina"],
  ["gain 2 Stamina and your Skill and Luck are restored to full", "Stamina +2 | Refill Skill | Refill Luck"],
  ["ate, +4 stamina", "Lose Provision | Stamina +4"],
  ["eat +4 stam", "Lose Provision | Stamina +4"],
  ["no supper -3", "?"],
  ["regain 3 Stamina (maximum of your Initial Stamina)", "Stamina +3"],
  ["add 2 Luck, but not above its starting level", "Luck +2"],
  ["restore your Stamina up to its Initial level", "Refill Stamina"],
  ["permanently lose 2 Stamina and 1 Luck", "Stamina −2 | Initial Stamina −2 | Luck −1 | Initial Luck −1"],
  ["for your next fight, add 1 Skill", "Skill +1 for the next fight"],
  ["remove item: lamp", "Lose Lamp"],
  ["all you get is a gold piece", "Gold +1"],
  ["all the provisions in your sack have melted", "?"],
  ["cross off two portions without eating", "Lose Provisions × 2"],
  ["deduct 1 from your Attack Strength in every round", "Attack Strength −1 for the next fight"],
  ["you find 2 gold on each of them", "?"],
  ["find 4 gold pieces a whistle", "Gold +4 | whistle"],
  ["a transparent, humming orb", "transparent, humming orb"],
]);

reads("what may not happen now", FF, [
  ["if swallowed, it will restore 6 Stamina", "?"],
  ["lose 1 Stamina every time it strikes", "?"],
  ["add 2 to your Skill after two rounds", "?"],
  ["this tonic restores 3 Stamina", "?"],
  ["you have 8 gold and wish to pay her", "?"],
  ["each sip will restore 1 Stamina", "?"],
  ["unless you have a lamp, lose 2 Stamina", "?"],
  ["lose 2 gold or any one item you may have", "?"],
  ["the pool heals you of up to 4 Stamina", "Stamina +4"],
  ["temporarily lower your Skill by 2", "Skill −2 for the next fight"],
]);

reads("which way money goes", LW, [
  ["a stranger must pay 9 Gold Crowns", "Gold Crowns −9"],
  ["that'll be 2 Gold Crowns", "Gold Crowns −2"],
  ["Four Gold Crowns, if you please", "Gold Crowns −4"],
  ["Six Gold Crowns will open any gate", "?"],
  ["Ale: 1 GC", "Gold Crowns −1"],
  ["lose axe, 4 gold", "Lose Axe | ?"],
  ["lose axe and 4 gold", "Lose Axe | Gold Crowns −4"],
  ["erase 5 Gold Crowns and hand the coins to the guard", "Gold Crowns −5"],
  ["Spear: 20 Lune (5 Gold Crowns)", "?"],
  ["buy this lamp for 8 Lune (2 Gold Crowns)", "lamp | Gold Crowns −2"],
  ["the toll is 8 Lune", "?"],
]);

reads("what is said of a thing", LW, [
  ["Ladder (counts as 3 items)", "Ladder {each takes the room of 3}"],
  ["the Ladder counts as 2 Backpack Items", "Ladder {each takes the room of 2}"],
  ["The Horn is a Special Item", "Horn {Special items}"],
  ["the Horn is a Special Item which adds 1 to your Combat Skill", "Horn {Special items · +1 combat-skill}"],
  ["Horn special item", "Horn {Special items}"],
  ["Tonic: restores 2 Endurance. Two uses only", "Tonic {+2 endurance · 2 doses}"],
  ["Zarvel, a potion of great vigour", "Zarvel"],
  ["plums, nuts, and oatcakes (enough for 3 Meals)", "Meals × 3"],
  ["Horn, nuts and oatcakes (enough for 3 Meals)", "Horn | Meals × 3"],
  ["find in her apron a whistle", "whistle"],
  ["make a note of the whistle", "whistle"],
  ["if you have an Axe you must erase it", "Lose Axe"],
  ["you no longer have any Axe", "Lose Axe"],
  ["remove 1 Meal", "Lose Meal"],
  ["you find a niche which contains a whistle", "whistle"],
  ["you find a crate, containing 3 candles", "candles × 3"],
  ["wedged in the roots of the elm is a whistle", "whistle"],
  ["discard your Axe for a barbed whip", "Lose Axe | barbed whip"],
  ["you find a whistle tangled in its reeds and rushes", "whistle {tangled in its reeds} | ?"],
  ["you take a Gold Crown from your pouch and throw it (erase this Crown)", "Gold Crowns −1"],
]);

reads("a score that is counted", GS, [
  ["the cost of the spell is 3 Willpower", "Willpower −3"],
  ["you force the lock at the cost of 1 Willpower", "Willpower −1"],
]);

reads("supplies and rated weapons", FW, [
  ["lint and iodine, enough for two Medi-kit units", "Medi-kit +2"],
  ["you take the Machete (3) from the post", "Machete {Weapons · +3 close-combat-skill}"],
]);

reads("lists, and all that is carried", FL, [
  ["lose the codeword Acid and get Anvil", "Lose Acid | Anvil {Codewords}"],
  ["lose all your money and possessions", "Set Shards to 0 | Lose Lamp | Lose Net"],
  ["lose all possessions and money", "Lose Lamp | Lose Net | Set Shards to 0"],
  ["Ringhorn, pay 15 Shards", "? | Shards −15"],
  ["rank up", "?"],
]);

reads("at a table", AQ, [
  ["I gave them 20 XP", "Experience +20"],
  ["M3 flare", "M3 flare"],
  ["diary, mostly burnt", "diary, mostly burnt"],
]);

test("story that runs on is one part, and an order keeps its own place in the line", () => {
  const text = "thorns tear your hands and knees (lose 1 Endurance)";
  expect(parseLine(text, LW).value.map(({ from, to }) => text.slice(from, to))).toEqual([
    "thorns tear your hands and knees",
    "lose 1 Endurance",
  ]);
});

test("a roll and its result are one part, to be corrected as one", () => {
  const text = "rope, roll one die and lose that many Luck";
  expect(parseLine(text, FF).value.map(({ from, to }) => text.slice(from, to))).toEqual([
    "rope",
    "roll one die and lose that many Luck",
  ]);
});

test("a line of a price list offers a sale only of what is held", () => {
  const labels = (text) => parseLine(text, LW).value[0].choices.map(({ label }) => label);
  expect(labels("Axe: 3 Gold Crowns")).toContain("Sell it for 3 Gold Crowns");
  expect(labels("Mace: 3 Gold Crowns")).toContain("Buy it for 3 Gold Crowns");
  expect(labels("Mace: 3 Gold Crowns")).not.toContain("Sell it for 3 Gold Crowns");
});
