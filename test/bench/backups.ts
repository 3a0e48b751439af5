import { BESTIARY } from "../../src/rules/aq/bestiary.ts";
import { modifier } from "../../src/rules/aq/effect.ts";
import { EXAMPLES } from "../../src/rules/aq/examples.ts";
import { TOST_SPELLS } from "../../src/rules/aq/tost.ts";
import { diceFrom } from "../../src/rules/dice/roll.ts";
import { newQuest } from "../../src/rules/quest/attempts.ts";
import { freshEnemy, usualFight } from "../../src/rules/quest/round.ts";
import { PROTEUS_11 } from "../../src/rules/quest/rule-set.ts";
import { perform } from "../../src/state/actions.ts";
import { formatBackup } from "../../src/storage/backup/file.ts";
import { aq } from "../../src/storage/games/aq.ts";
import { quest } from "../../src/storage/games/quest.ts";
import { fileFromSheet, sheetFromFile } from "../../src/storage/sheet-file.ts";
import { seededRandom } from "../random.ts";

const GAMES = { aq, quest };

/** Plays the real rules, with seeded dice, to make a sheet. */
function sheetMaker(id, game, { state, pages }) {
  const random = seededRandom(9);
  const dice = diceFrom((sides) => 1 + Math.floor(random() * sides));
  const identity = { id, game, name: id, createdAt: 0, playedAt: 0, deletedAt: null, undone: 0 };
  let sheet = sheetFromFile(GAMES[game], {
    ...identity,
    state,
    pages: Object.values(pages),
    notes: "",
    steps: [],
    journal: [],
  });
  return {
    entries: () => sheet.journal.length,
    file: () => fileFromSheet(sheet),
    play(type, details) {
      const action = { type: "move", id: `move${sheet.head.nextSeq}`, move: { type, ...details } };
      sheet = perform(GAMES[game], sheet, action, dice, Date.now()).value ?? sheet;
    },
  };
}

const freshQuest = () =>
  newQuest(PROTEUS_11, {
    scores: [9, 18, 8].map((initial) => ({ initial, current: initial })),
    meals: 6,
    items: [],
    secrets: [],
    section: null,
  });

/** A book whose sections branch three ways, with now and then a loop back or a leap across. */
function explore(book, sections, attempts) {
  const random = seededRandom(4);
  const wayTo = (section) =>
    section === 1 ? [1] : [...wayTo(Math.max(1, section - 1 - ((section * 7) % 13))), section];
  const step = Math.ceil(sections / attempts);
  for (let first = 1; first <= sections; first += step) {
    const last = Math.min(sections, first + step - 1);
    for (const section of wayTo(first)) book.play("turnTo", { section });
    for (let section = first + 1; section <= last; section++) {
      if (random() < 0.5) book.play("turnTo", { section: wayTo(section).at(-2) });
      book.play("turnTo", { section });
      if (random() < 0.1) book.play("editPack", { list: "items", to: `Token ${section}` });
      if (random() < 0.15)
        book.play("noteExit", { from: section, to: 1 + Math.floor(random() * sections), label: "north" });
    }
    if (last === sections) return;
    book.play("declareEnding", { ending: "fatal" });
    book.play("newAttempt");
  }
}

const backupOf = (sheets) => formatBackup({ sheets, shelf: [], damaged: [] }, new Date());

/** All the journal and all the map are on the sheet last played, which is in a fight. */
export function questBackup({ sheets, entries, sections, attempts }) {
  const book = sheetMaker("Played", "quest", freshQuest());
  if (sections > 0) explore(book, sections, attempts);
  while (book.entries() < entries) book.play("testScore", { index: 2 });
  book.play("startFight", { setup: usualFight(PROTEUS_11, [freshEnemy(9, 12)]) });
  const others = Array.from({ length: sheets - 1 }, (_, number) =>
    sheetMaker(`Other ${number}`, "quest", freshQuest()).file(),
  );
  return backupOf([book.file(), ...others]);
}

/** A priest in a melee, with five effects that all bear on an attack. */
export function priestBackup() {
  const priest = sheetMaker("Priest", "aq", { state: EXAMPLES[2].character, pages: {} });
  priest.play("startMelee");
  priest.play("addOpponents", { creature: { ...BESTIARY[1], dp: 9999 }, count: 1 });
  for (const spell of TOST_SPELLS.filter(({ name }) => ["Hone", "Flame Blade", "Razor"].includes(name)))
    priest.play("cast", { spell });
  priest.play("nextRound");
  for (const on of ["hit", "damage"])
    priest.play("startEffect", { effect: { name: `Keen ${on}`, rounds: 9, traits: [modifier(on, 1)] } });
  return backupOf([priest.file()]);
}
