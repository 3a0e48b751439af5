import { vocabularyOf } from "../../../src/rules/quest/hero.ts";
import { bookNamed } from "../../books.ts";
import { AQ, FF, LW, reads } from "./reading.ts";

reads("a reason beside a change is no row", FF, [
  ["ambushed, -2 stamina", "Stamina −2"],
  ["ran off, lose 1 luck", "Luck −1"],
  ["guide dead. luck -2", "Luck −2"],
  ["long rest, stamina to max", "Refill Stamina"],
  ["sip of brandy, +2 stamina", "Stamina +2"],
  ["-1 luck, bad omen", "Luck −1 | ?"],
  ["a gewgaw, -1 luck", "gewgaw | Luck −1"],
  ["tusk, +1 luck", "tusk | Luck +1"],
  ["gewgaw, 4 gold", "gewgaw | Gold +4"],
  ["lost 3 gold dicing", "Gold −3"],
]);

reads("jotted", FF, [
  ["comb/mirror/bell", "comb | mirror | bell"],
  ["water/wine skin", "water/wine skin"],
  ["tile N, wooden till", "tile N | wooden till"],
  ["3 nails n a mallet", "nails × 3 | mallet"],
  ["raft 2 gold paid", "Gold −2"],
  ["flute bought for 3 gp", "flute | Gold −3"],
  ["sold lamp - 8 gold", "Lose Lamp | Gold +8"],
  ["lamp gone, -1 luck", "Lose Lamp | Luck −1"],
  ["the lamp got nicked", "Lose Lamp"],
  ["imps pinched 1 provision", "Lose Provision"],
  ["lamp cracked", "?"],
  ["skill and luck both +1", "Skill +1 | Luck +1"],
  ["skill stamina all restored", "Refill Skill | Refill Stamina"],
  ["3 stamina back", "Stamina +3"],
  ["skill +1 til end of fight", "Skill +1 for the next fight"],
  ["horned helmet, +1 skill", "horned helmet {+1 skill}"],
  ["tolls -20", "?"],
  ["rope, 2 potions", "rope | potions × 2"],
  ["Mace: 3 gold, rope", "? | rope"],
  ["Inn, -2 gold", "Gold −2"],
  ["Bounty, 30 gold", "Gold +30"],
  ["roll one die and lose that many", "?"],
  ["lose half my gold", "“lose half my gold”: Say by how much Gold changes."],
  ["lose a possession", "?"],
  ["-2 stamina from the fall which also costs 1 luck", "?"],
  ["drank mead restore 2 stamina 1 luck", "Stamina +2 | Luck +1"],
]);

reads("jotted in Lone Wolf", LW, [
  ["tinned food, three meals", "Meals × 3"],
  ["ferry - paid 2 crowns", "Gold Crowns −2"],
]);

reads("jotted about counted scores", vocabularyOf(bookNamed("Freeway Warrior")), [
  ["no water -2 END", "Endurance −2"],
  ["drink 1 water", "Water −1"],
]);

reads("jotted at sea", vocabularyOf(bookNamed("Seas of Blood")), [
  ["sold 2 slaves, got 30gp", "Slaves −2 | Gold +30"],
]);

reads("jotted at a table", AQ, [
  ["carbine, 2d4 dmg", "carbine {2d4 gun}"],
  ["carbine 1d8 damage", "carbine {1d8 gun}"],
  ["sabre: 1d8, melee", "sabre {1d8 hand}"],
  ["bow 1d6 + 20 arrows", "Bow and arrow {1d6 missile} | arrows × 20"],
  ["herbs heal 1d6", "herbs {+1d6 DP}"],
  ["tonight's award - 300 XP each", "Experience +300"],
  ["40 xp ea + $1.25 ea", "Experience +40 | Money +$1.25"],
]);

reads("jotted as lists", LW, [
  ["1. Rope 2. Lamp 3. Comb", "Rope | Lamp | Comb"],
  ["Backpack - comb, 2 meals", "comb | Meals × 2"],
  ["Weapons lost: axe", "Lose Axe"],
  ["biscuits and dried figs (3 meals)", "Meals × 3"],
  ["meals remaining 5", "Meals × 3"],
  ["dart in the neck, -2 END", "Endurance −2"],
  ["2 crowns to the beggar", "Gold Crowns −2"],
  ["a bribe of 5 crowns", "Gold Crowns −5"],
  ["one hundred and twenty crowns", "Gold Crowns +120"],
  ["hand in the axe", "Lose Axe"],
  ["comb lol", "comb"],
]);

reads(
  "jotted for an army",
  {
    ...FF,
    scores: [...FF.scores, { id: "troops Knights", name: "Knights", kind: "counter", isTroops: true }],
  },
  [
    ["10 Knights join your army", "Knights +10"],
    ["Losses: 5 knights", "Knights −5"],
  ],
);

reads("jotted by a GM", AQ, [
  ["2k xp each", "Experience +2,000"],
  ["everyone pays $1", "Money −$1.00"],
  ["padded armor: +1 to CDV", "padded armor {+1 CDV}"],
  ["iron cap (protects 2)", "iron cap {−2 damage taken}"],
  ["a canteen per person", "canteen"],
]);

reads("several at once", FF, [
  ["swap lamp for a bell and 2 provisions", "Lose Lamp | bell | Provisions × 2"],
  ["2 healing potions, 8 gp", "healing potions × 2 | Gold +8"],
  ["+3 stamina -1 meal", "Stamina +3 | Lose Provision"],
  ["-3 stamina lost lamp", "Stamina −3 | Lose Lamp"],
  ["lose 2 stamina lose lamp", "Stamina −2 | Lose Lamp"],
  ["axe (+1 skill) -3 stamina", "axe {+1 skill} | Stamina −3"],
  ["found spear 9 gold", "?"],
  ["dropped lamp, picked up 2 bells", "Lose Lamp | bells × 2"],
  ["gewgaw, bell, -1 luck", "gewgaw | bell | Luck −1"],
  ["robbers took 10 gold", "?"],
  ["the imps steal the lamp", "Lose Lamp"],
  ["Provisions -2 (wet)", "Lose Provisions × 2"],
  ["halve your Luck", "“halve your Luck”: Say by how much Luck changes."],
  ["Bell ..... 4 gold", "?"],
  ["add 1 Skill, provided that it does not go above its Initial value", "Skill +1"],
]);

reads("where Points is a score", vocabularyOf(bookNamed("Space Assassin")), [
  ["lose 2 points of Stamina", "Stamina −2"],
  ["gain 5 points", "Points +5"],
]);
