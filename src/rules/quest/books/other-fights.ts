import { type Bonus, type ItemFacts, KILLED, type Wield } from "../../pack/item.ts";
import { type Roster, UNGROUPED } from "../rule-set.ts";
import { type Way } from "../way.ts";
import { type Book, capped, counter, thing } from "./book.ts";
import { book, LUCK, LUCK_TEST, NO_KIT, SKILL, skills, TEN, USUAL_KIT, USUAL_ROUND } from "./classic.ts";

/* The Fighting Fantasy books that have their own ways to fight. */

const way = (wayName: string, changes: Partial<Way> = {}): Way => ({ ...USUAL_ROUND, wayName, ...changes });

const firing = (wayName: string, changes: Partial<Way>): Way =>
  way(wayName, { kind: "shooting", woundTest: null, escapeCost: 0, shot: { dice: 2 }, ...changes });

const SHIP = { skill: "Weapons", life: "Shields" };
const MODERN = { ...NO_KIT, money: "Cash" };
const UNDER_OR_EQUAL = "One source hits on a total that equals Skill, too.";

const weapon = (name: string, wield: Wield, ...bonuses: Bonus[]): ItemFacts =>
  thing(name, { group: "Weapons", lasts: true, wield, ...(bonuses.length > 0 && { bonuses }) });
const toRolls = (amount: number, against?: string): Bonus => ({
  to: "rolls",
  amount,
  ...(against && { when: { against } }),
});
const toDamage = (amount: number, against: string): Bonus => ({ to: "dealt", amount, when: { against } });
const DEMON = "A demon";

const missile = (name: string, count: number, way: string, note: string): ItemFacts =>
  thing(name, { count, note, use: [{ kind: "strike", damage: KILLED, way }] });

const arrows = (kind: string, damage: number): ItemFacts =>
  thing(`${kind} arrow`, { count: 3, group: "Arrows", use: [{ kind: "strike", damage, test: "Skill" }] });

const crew = (modifier: number | undefined, names: string): Roster["members"] =>
  names.split(", ").map((name) => ({ name, skill: "1d6+6", life: "2d6+12", modifier }));

export const WITH_OTHER_FIGHTS: Book[] = [
  book(4, "Starship Traveller", "spaceship", ["?", "?", "?"], {
    ...MODERN,
    ...way("Hand to hand", { woundTest: null, members: "beside" }),
    more: [capped("Weapons", "1d6+6"), capped("Shields", "2d6+12")],
    ways: [
      firing("With phasers", { damage: KILLED, members: "beside" }),
      firing("Ship to ship", { ...SHIP, shot: { dice: 2, shields: true } }),
    ],
    roster: {
      name: "Crew",
      skill: "Skill",
      life: "Stamina",
      replacement: 2,
      members: [
        ...crew(-3, "Science Officer, Medical Officer, Engineering Officer"),
        ...crew(undefined, "Security Officer, First Guard, Second Guard"),
      ],
    },
    notes: ["A replacement stays aboard the ship."],
    doubts: ["One source takes the officers’ −3 with phasers only, and has every hit on a ship do 2."],
  }),
  book(12, "Space Assassin", "ray-gun", [[4, 5], "?", "?"], {
    ...MODERN,
    ...firing("With guns", { damage: 1, taken: "1d6", byWeapon: true, shot: { dice: 2, save: "Armour" } }),
    meals: { inFights: true },
    more: [capped("Armour", "1d6+6"), counter("Points", "1d6")],
    ways: [way("Hand to hand")],
    choices: [
      {
        name: "Weapons",
        picks: "Points",
        repeats: true,
        options: [
          weapon("Lash", { damage: 2 }),
          { ...weapon("Blaster", { damage: "1d6" }), points: 3 },
          thing("Grenade", {
            group: "Weapons",
            note: "Where a section offers it",
            use: [{ kind: "strike", damage: "1d6", all: true }],
          }),
          thing("Gravity bomb", { group: "Weapons", points: 3 }),
          thing("More armour", {
            atOnce: true,
            use: [
              { kind: "raise", score: "Armour", amount: "2" },
              { kind: "gain", score: "Armour", amount: "2" },
            ],
          }),
        ],
      },
    ],
    limits: [{ of: UNGROUPED, most: 5, mealsApart: true }],
    notes: ["You must take a lash or a blaster."],
    doubts: [UNDER_OR_EQUAL, "One source does not lower Armour with each test."],
  }),
  book(13, "Freeway Fighter", "city-car", [TEN, 200, "?"], {
    money: "Cash",
    ...way("On foot", { damage: 1, byWeapon: true, knockout: 6 }),
    scores: [SKILL, capped("Stamina", "2d6+24"), LUCK],
    more: [capped("Firepower", "1d6+6"), capped("Armour", "2d6+24")],
    ways: [
      way("With guns", { damage: "1d6" }),
      way("By car", { damage: "1d6", skill: "Firepower", life: "Armour" }),
    ],
    kit: [
      missile("Rocket", 4, "By car", "In place of a round"),
      thing("Spikes", { count: 3 }),
      thing("Oil", { count: 2 }),
      thing("Wheel", { count: 2 }),
    ],
    notes: ["Give a hand weapon its damage when you add it. An enemy’s goes under The story says otherwise."],
    doubts: ["The car’s dice, the money, the wheels and the rocket’s effect each have one source."],
  }),
  book(15, "The Rings of Kether", "ringed-planet", [[4, 6], 5000, "?"], {
    money: "Cash",
    ...way("Hand to hand"),
    meals: { inFights: true },
    more: [capped("Weapons", "1d6+6"), capped("Shields", "1d6")],
    ways: [firing("With blasters", { damage: 4 }), firing("Ship to ship", { ...SHIP, damage: 1 })],
    kit: [missile("Missile", 2, "Ship to ship", "Your guns may still fire that round")],
    doubts: [UNDER_OR_EQUAL],
  }),
  book(16, "Seas of Blood", "galleon", ["none", 20, "?"], {
    ...way("In person"),
    more: [
      capped("Crew Strike", "1d6+6"),
      capped("Crew Strength", "2d6+6", { fatalAtZero: true }),
      counter("Days", "0", { heals: 1 }),
      counter("Slaves", "0"),
    ],
    ways: [way("With your crew", { skill: "Crew Strike", life: "Crew Strength" })],
    notes: ["Your crew may escape only where it is offered, and after a round that it has won."],
    doubts: ["One source leaves out the healing of each day."],
  }),
  book(18, "Rebel Planet", "alien-stare", ["none", 2000, "?"], {
    ...MODERN,
    ...way("With a weapon", { noEscape: true }),
    ways: [way("Unarmed", { noEscape: true, specials: [{ blow: "suddenDeath" }] })],
    limits: [{ of: UNGROUPED, most: 6, mealsApart: true }],
  }),
  book(20, "Sword of the Samurai", "samurai-helmet", [TEN, "0?", "none"], {
    together: true,
    more: [counter("Honour", "3", { marks: [{ at: 0 }] })],
    specials: [
      { blow: "firstStrike", amount: 3, when: { holding: ["Iaijutsu"] } },
      { blow: "extraAttack", amount: 9, when: { holding: ["Ni-to-Kenjutsu"] } },
    ],
    choices: [
      { name: "Art", picks: 1, options: skills("Art", "Kyujutsu, Iaijutsu, Karumijutsu, Ni-to-Kenjutsu") },
      {
        name: "Arrows",
        needs: "Kyujutsu",
        picks: 4,
        options: [
          arrows("Willow-leaf", 2),
          arrows("Bowel-raker", 3),
          arrows("Armour-piercer", 2),
          arrows("Humming-bulb", 1),
        ],
      },
    ],
    asks: [
      { label: "The section for Honour 0", path: ["scores", 3, "marks", 0, "turnTo"], answer: "section" },
    ],
    doubts: ["One source gives the second attack only after a round that you have won."],
  }),
  book(22, "Robot Commando", "battle-mech", [[5, 1], "0?", "?"], {
    ...MODERN,
    ...way("On foot"),
    ways: [way("In a robot", { members: "ridden" })],
    roster: { name: "Robots", skill: "Bonus", life: "Armour", members: [] },
    doubts: ["The meals have one source."],
  }),
  book(24, "Creature of Havoc", "beast-eye", ["none", "0?", "none"], {
    ...NO_KIT,
    taken: 1,
    escapeCost: 1,
    specials: [{ blow: "double" }],
    woundTest: { ...LUCK_TEST, taken: { lucky: null, unlucky: null } },
    asks: (["lucky", "unlucky"] as const).map((how) => ({
      label: `Your wound if ${how}`,
      path: ["woundTest", "taken", how],
      answer: "number",
    })),
    doubts: ["One source has a double kill only in a round that you have won."],
  }),
  book(30, "Chasms of Malice", "cave-entrance", [[5, 4], "0?", "none"], {
    ...way("Usual combat"),
    more: [counter("Fuel", "0")],
    typed: ["Fuel"],
    ways: [way("One-Strike Combat", { kind: "oneStrike", woundTest: null, noEscape: true })],
    ticks: [{ name: "Khuddam", boxes: [..."1234567"] }],
    choices: [
      {
        name: "Tabasha",
        picks: 1,
        doses: 9,
        options: ["Skill", "Luck"].map((score) =>
          thing(`Tabasha, for ${score}`, {
            use: [{ kind: "refill", score }],
            note: "For a call that refills nothing, edit the doses",
          }),
        ),
      },
    ],
    notes: ["Look up how often Tabasha may refill your score.", "Keep your ciphers under Secrets."],
    doubts: ["One source lets any call on Tabasha refill, and one only the first. One gives no meals."],
  }),
  book(32, "Slaves of the Abyss", "hourglass", [[5, 4], 5, "?"], {
    more: [
      counter("Time", "0", {
        marks: [
          { at: 18, turnTo: 57 },
          { at: 20, turnTo: 326 },
        ],
      }),
    ],
    kit: [thing("Sword", { lasts: true, wield: {} }), ...USUAL_KIT.slice(1)],
    specials: [{ blow: "doubleSix", when: { inHand: "Sword" } }],
    doubts: [
      "The sections for Time have one source, which lets any weapon kill on a double 6, in a round that you have won.",
    ],
  }),
  book(33, "Sky Lord", "interceptor-ship", [TEN, "0?", "?"], {
    ...MODERN,
    ...way("On foot"),
    more: [counter("Rating", "1d6"), capped("Lasers", "4"), capped("Shields", "12"), counter("Oxygen", "10")],
    ways: [
      firing("In your craft", {
        skill: "Lasers",
        life: "Shields",
        edge: "Rating",
        shot: { dice: 1, equal: true },
      }),
    ],
  }),
  book(34, "Stealer of Souls", "grim-reaper", [TEN, "0?", "none"], {
    together: true,
    highest: "nobody",
    asks: [
      {
        label: "If several roll the highest total",
        path: ["highest"],
        answer: [
          ["Nobody is wounded", "nobody"],
          ["Each enemy among them wounds", "each"],
        ],
      },
    ],
    notes: ["Spells come in play. Add them to your pack."],
    doubts: ["One source gives a potion."],
  }),
  book(36, "Armies of Death", "swords-emblem", ["?", 700, "?"], {
    ...way("In person"),
    ways: [
      way("A skirmish", {
        kind: "skirmish",
        woundTest: null,
        escapeCost: 0,
        fatal: true,
        losses: {
          larger: [-5, 5, 5, 5, 10, 15],
          equal: [-10, -5, -5, 5, 5, 10],
          smaller: [-15, -10, -5, -5, 5, 5],
        },
      }),
    ],
    roster: {
      name: "Army",
      life: "Troops",
      members: Object.entries({ Warriors: "100", Dwarves: "50", Elves: "50", Knights: "20" }).map(
        ([name, life]) => ({ name, life }),
      ),
    },
  }),
  book(undefined, "The Gates of Death", "temple-gate", ["none", "?", "?"], {
    ...NO_KIT,
    more: [counter("Smoke oil", "10"), counter("Poison", "0")],
    damage: 1,
    taken: 2,
    byWeapon: true,
    bonuses: [{ name: "unarmed", ...toRolls(-2), when: { unarmed: true } }],
    known: [
      weapon("Rusty breadknife", { damage: 1 }),
      ...["Fire iron", "Pitchfork"].map((name) => weapon(name, { damage: 2 }, toRolls(-1))),
      weapon("Cudgel", { damage: 2, onDouble: 1 }),
      ...["Cleaver", "Harpoon", "Sneaky sword"].map((name) => weapon(name, { damage: 2 })),
      weapon("Assassin’s stiletto", { damage: 2, poison: 1 }),
      weapon("Woodman’s axe", { damage: 2, onDouble: 3 }),
      weapon("Temple guard’s axe", { damage: 2, onDouble: 3 }, toRolls(1)),
      weapon(
        "Jewelled warhammer",
        { damage: 2 },
        { ...toDamage(1, DEMON), best: "warhammer" },
        { ...toDamage(2, "Stone or crystal"), best: "warhammer" },
      ),
      weapon("Khopesh", { damage: 2 }, toRolls(1), toRolls(1, DEMON), toDamage(1, DEMON)),
    ],
    notes: [
      "The book’s weapons are known by name when you add them.",
      "Look up whether the stiletto spends your doses of poison.",
    ],
    doubts: ["The one source gives the woodman’s axe its 3 against demons only, which may be a slip."],
  }),
];
