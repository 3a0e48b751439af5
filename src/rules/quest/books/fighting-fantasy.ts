import { type ItemFacts, KILLED } from "../../pack/item.ts";
import { type Choice } from "../rule-set.ts";
import { type Ask, type Book, capped, counter, thing } from "./book.ts";
import {
  book,
  CLASSIC_FIGHTING_FANTASY,
  LUCK,
  NO_KIT,
  SKILL,
  STAMINA,
  skills,
  TEN,
  USUAL_KIT,
} from "./classic.ts";

/* The Fighting Fantasy books that fight in the usual way. */

/** They are used up. One that is named for a score gives back half its Initial. */
const spells = (names: string): ItemFacts[] =>
  names.split(", ").map((name) =>
    thing(name, {
      group: "Spells",
      ...(["Skill", "Stamina", "Luck"].includes(name) && {
        use: [{ kind: "half", score: name }],
        notInFights: true,
      }),
    }),
  );

const paid = (cost: number, score: string, names: string, note?: string): ItemFacts[] =>
  skills("Spells", names).map((spell) => ({
    ...spell,
    note,
    use: cost ? [{ kind: "pay", score, amount: String(cost) }] : [],
  }));

const NEUTRAL = "Skill, Stamina, Luck, Fire, Ice, Illusion";
const patronSpells = (name: string, needs: string, picks: number, own = ""): Choice => ({
  name,
  needs,
  picks,
  repeats: true,
  options: spells(NEUTRAL + own),
});

const MEALS_WEAK = "The meals and the potion are only one source’s default.";
const DICE_WEAK = "The dice are only one source’s default.";

const diceAsked = ["Skill", "Stamina", "Luck"].map(
  (name, index): Ask => ({ label: `Dice for ${name}`, path: ["scores", index, "start"], answer: "dice" }),
);

export const FIGHTING_FANTASY: Book[] = [
  { series: "Fighting Fantasy", number: 0, cover: "rolling-dices", rules: CLASSIC_FIGHTING_FANTASY },
  book(1, "The Warlock of Firetop Mountain", "wizard-face", [TEN, 0, 2], {
    notes: ["Eat one meal at a time, and only where a section allows."],
    doubts: ["The rule on eating has one source."],
  }),
  book(2, "The Citadel of Chaos", "evil-tower", ["none", 0, "none"], {
    more: [capped("Magic", "2d6+6")],
    choices: [
      {
        name: "Spells",
        picks: "Magic",
        repeats: true,
        options: spells(
          "Creature Copy, ESP, Fire, Fool’s Gold, Illusion, Levitation, Luck, Shielding, Skill, Stamina, Strength, Weakness",
        ),
      },
    ],
    doubts: ["One source leaves the Skill spell out of those that give back half the Initial."],
  }),
  book(3, "The Forest of Doom", "pine-tree", [TEN, 30, 1], {
    notes: ["Your gold buys magic items at the start."],
    doubts: ["One source has Skill 1d6+5, no meals and two doses."],
  }),
  book(5, "City of Thieves", "bandit", [TEN, 30, 1], {
    notes: ["Some enemies attack together: choose All at once for those."],
  }),
  book(6, "Deathtrap Dungeon", "dungeon-gate", [TEN, 0, 1]),
  book(7, "Island of the Lizard King", "lizardman", [TEN, 0, 1]),
  book(8, "Scorpion Swamp", "swamp", ["none", 5, "none"], {
    choices: [
      {
        name: "Patron",
        picks: 1,
        later: true,
        options: skills("Patron", "The good patron, The evil patron, The merchant"),
      },
      patronSpells("Good spells", "The good patron", 6, ", Friendship, Growth, Bless"),
      patronSpells("Evil spells", "The evil patron", 6, ", Fear, Withering, Curse"),
      patronSpells("Neutral spells", "The merchant", 5),
    ],
    doubts: ["The 5 gold may be one source’s guess."],
  }),
  book(9, "Caverns of the Snow Witch", "ice-spell-cast", [TEN, 0, 1]),
  book(10, "House of Hell", "spooky-house", ["none", 0, "none"], {
    ...NO_KIT,
    scores: [{ ...SKILL, below: 3, test: { dice: 2, cost: 0, initial: true } }, STAMINA, LUCK],
    more: [capped("Fear", "1d6+6", { rises: true })],
    notes: ["Give each weapon that you find a bonus to Skill. It raises Skill no higher than Initial."],
    doubts: ["One source starts Fear at its limit, and one rolls 2d6 for the magazine’s version."],
  }),
  book(11, "Talisman of Death", "crowned-skull", [TEN, 0, 1], {
    together: true,
    notes: ["Some deaths send you back to an earlier point. A bookmark does that."],
    doubts: ["Enemies attacking together, and the deaths that send you back, each have one source."],
  }),
  book(14, "Temple of Terror", "egyptian-temple", [TEN, 25, "none"], {
    choices: [
      {
        name: "Spells",
        picks: 4,
        options: [
          ...paid(0, "Stamina", "Create Water"),
          ...paid(1, "Stamina", "Creature Sleep, Language, Read Symbols"),
          ...paid(1, "Stamina", "Fire", "Sometimes costs 1 more"),
          ...paid(2, "Stamina", "Detect Trap, Light, Magic Arrow, Open Door"),
          ...paid(3, "Stamina", "Jump"),
        ],
      },
    ],
    doubts: ["That spells can be cast again has one source, and one source gives no meals."],
  }),
  book(17, "Appointment with F.E.A.R.", "cape", ["none", "?", "none"], {
    ...NO_KIT,
    money: "Cash",
    more: [counter("Hero Points", "0")],
    beatenAt: 2,
    choices: [
      {
        name: "Power",
        picks: 1,
        options: [
          thing("Super Strength", {
            group: "Power",
            lasts: true,
            atOnce: true,
            use: [{ kind: "set", score: "Skill", amount: "13" }],
          }),
          thing("Psi-Powers", {
            group: "Power",
            lasts: true,
            use: [{ kind: "pay", score: "Stamina", amount: "2" }],
          }),
          thing("Enhanced Technological Skill", { group: "Power", lasts: true }),
          thing("Energy Blast", {
            group: "Power",
            lasts: true,
            note: "Before the first round",
            use: [
              { kind: "pay", score: "Stamina", amount: "2" },
              { kind: "strike", damage: KILLED, test: "Skill" },
            ],
          }),
        ],
      },
    ],
    notes: ["Taking an enemy to 0 kills, and costs you 1 Hero Point."],
    doubts: ["What the powers do has one source. Another gives Super Strength its 13 in fights only."],
  }),
  book(19, "Demons of the Deep", "giant-squid", [TEN, "0?", "doses?"], { doubts: [MEALS_WEAK] }),
  book(21, "Trial of Champions", "spartan-helmet", ["none", 0, "none"], NO_KIT),
  book(23, "Masks of Mayhem", "tribal-mask", [TEN, "0?", 1]),
  book(25, "Beneath Nightmare Castle", "castle", ["none", 0, "none"], {
    more: [capped("Willpower", "1d6+6", { test: { dice: 2, cost: 1, fatalUnder: 6 } })],
    asks: [
      {
        label: "Failing is fatal if Willpower is under 6",
        path: ["scores", 3, "test", "fatalUnder"],
        answer: [
          ["Before the point is lost", 6],
          ["After the point is lost", 7],
        ],
      },
    ],
  }),
  book(26, "Crypt of the Sorcerer", "crypt-entrance", ["none", 0, "none"], {
    kit: [
      ...USUAL_KIT,
      thing("Healing potion", {
        doses: { each: 5, gone: 0 },
        notInFights: true,
        use: [{ kind: "gain", score: "Stamina", amount: "4" }],
      }),
    ],
    doubts: ["The potion, which section 1 gives, has one source."],
  }),
  book(27, "Star Strider", "android-mask", ["none", "?", "none"], {
    ...NO_KIT,
    money: "Cash",
    more: [
      capped("Fear", "1d6+6", { test: { dice: 2, cost: 0 } }),
      counter("Time", "0", { marks: [{ at: 48, says: "That is the end of its track." }] }),
      counter("Oxygen", "0", { marks: [{ at: 20, says: "That is the end of its track." }] }),
    ],
    specials: [{ blow: "doubleSix", when: { against: "An android" } }],
    doubts: ["The double 6 has one source."],
  }),
  book(28, "Phantoms of Fear", "woman-elf-face", ["none", "0?", 1], {
    more: [counter("Power", "2d6+6")],
    kit: [...USUAL_KIT, ...paid(1, "Power", "Finding, Fire, Illusion, Levitation, Protect, Weaken")],
    notes: [
      "Two fights wound Power, not Stamina: set that under The story says otherwise.",
      "No source says how dream fights go. Follow the book.",
    ],
    doubts: ["One source rolls 1d6+6 for Power."],
  }),
  book(29, "Midnight Rogue", "hooded-assassin", [TEN, "0?", "doses?"], {
    choices: [
      {
        name: "Special skills",
        picks: 3,
        options: skills(
          "Special skills",
          "Climb, Hide, Pick Lock, Pick Pocket, Secret Signs, Sneak, Spot Hidden",
        ),
      },
    ],
  }),
  book(31, "Battleblade Warrior", "dinosaur-rex", [[4, 4], "0?", "?"], {
    doubts: ["One source gives 10 meals."],
  }),
  book(35, "Daggers of Darkness", "daggers", [TEN, "0?", 1], {
    more: [capped("Poison", "24", { rises: true })],
    kit: [
      ...USUAL_KIT,
      thing("Medallion", {
        doses: { each: 3, gone: 0 },
        note: "Undoes a death: correct your Stamina to 4. The first time, lose 1 Skill and 1 Luck, and gain 3 Poison.",
      }),
    ],
    doubts: ["One source charges for every use of the medallion."],
  }),
  book(37, "Portal of Evil", "magic-portal", ["none", "0?", "none"]),
  book(38, "Vault of the Vampire", "vampire-dracula", [TEN, "0?", "none"], {
    more: [counter("Faith", "1d6+3")],
    notes: ["Spells and afflictions come in play. Add them to your pack."],
  }),
  book(53, "Spellbreaker", "spell-book", [[5, 4], "1d6+4", "?"], {
    more: [counter("Faith", "1"), counter("Infection", "0", { marks: [{ at: 15, turnTo: 13 }] })],
  }),
  book(undefined, "Eye of the Dragon", "dragon-head", ["?", "?", "?"], { doubts: [DICE_WEAK] }),
  book(undefined, "Bloodbones", "pirate-skull", ["none", "2d6+12", "?"], { more: [counter("Hours", "0")] }),
  book(undefined, "Howl of the Werewolf", "werewolf", [TEN, "0?", "?"], {
    more: [counter("Change", "0")],
    asks: diceAsked,
    notes: ["Skill never starts under 8.", "Keep your codewords under Secrets."],
    doubts: ["One source has the usual dice, which another rules out."],
  }),
  book(undefined, "The Port of Peril", "anchor", [TEN, "0?", "doses?"], {
    more: [counter("Copper", "0")],
    doubts: [DICE_WEAK, MEALS_WEAK],
  }),
];

const NO_RULES =
  "Satchel does not know this book’s own rules, and starts from the usual ones. Check them against your copy.";

export const TITLES_ONLY: Book[] = (
  [
    [39, "Fangs of Fury", "fangs"],
    [40, "Dead of Night", "evil-moon"],
    [41, "Master of Chaos", "vortex"],
    [42, "Black Vein Prophecy", "crystal-ball"],
    [43, "The Keep of the Lich Lord", "skull-staff"],
    [44, "Legend of the Shadow Warriors", "mounted-knight"],
    [45, "Spectral Stalkers", "spectre"],
    [46, "Tower of Destruction", "tower-fall"],
    [47, "The Crimson Tide", "big-wave"],
    [48, "Moonrunner", "moon-claws"],
    [49, "Siege of Sardath", "siege-tower"],
    [50, "Return to Firetop Mountain", "volcano"],
    [51, "Island of the Undead", "shambling-zombie"],
    [52, "Night Dragon", "spiked-dragon-head"],
    [54, "Legend of Zagor", "warlock-hood"],
    [55, "Deathmoor", "dead-wood"],
    [56, "Knights of Doom", "black-knight-helm"],
    [57, "Magehunter", "crossbow"],
    [58, "Revenge of the Vampire", "bat"],
    [59, "Curse of the Mummy", "mummy-head"],
  ] as const
).map(([number, name, cover]) => ({
  series: "Fighting Fantasy",
  number,
  cover,
  rules: { ...CLASSIC_FIGHTING_FANTASY, name, notes: [NO_RULES] },
}));
