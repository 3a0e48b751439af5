import fc from "fast-check";
import { BESTIARY } from "../../src/rules/aq/bestiary.ts";
import { modifier } from "../../src/rules/aq/effect.ts";
import { perilsFor } from "../../src/rules/aq/spellbook.ts";
import { STATS, STYLES } from "../../src/rules/aq/terms.ts";
import { TOST_SPELLS } from "../../src/rules/aq/tost.ts";
import { freshEnemy } from "../../src/rules/quest/round.ts";

const int = (min, max) => fc.integer({ min, max });
const oneOf = (values) => fc.constantFrom(...values);
const moves = (shapes) =>
  fc.oneof(
    ...Object.entries(shapes).map(([type, shape]) => fc.record({ type: fc.constant(type), ...shape })),
  );

const index = int(0, 2);
const section = int(1, 5);
const setup = fc.record({
  enemies: fc.array(
    fc.tuple(int(4, 14), int(1, 9)).map((figures) => freshEnemy(...figures)),
    { minLength: 1, maxLength: 3 },
  ),
  together: fc.boolean(),
  dealt: int(0, 4),
  taken: int(0, 6),
  modifier: int(-2, 2),
  laser: fc.boolean(),
});

export const anyQuestMove = moves({
  adjustScore: { index, by: int(-9, 12) },
  correctScore: { index, initial: int(0, 24), current: int(0, 30) },
  testScore: { index },
  eatMeal: {},
  adjustMeals: { by: int(-4, 2) },
  editPack: { list: oneOf(["items", "secrets"]), to: oneOf(["Key", "Lamp"]) },
  startFight: { setup },
  correctFight: { setup },
  fightRound: {},
  fightToEnd: {},
  testWound: { side: oneOf(["dealt", "taken"]) },
  chooseTarget: { place: index },
  escapeFight: {},
  turnTo: { section },
  noteExit: { from: section, to: section, label: fc.constant("up") },
  renumberSection: { from: section, to: section },
  forgetSection: { section },
  newAttempt: {},
  saveBookmark: { name: fc.constant("") },
  returnToBookmark: { number: int(1, 2) },
});

const id = int(1, 8);
const stat = oneOf(STATS);
const stress = fc.boolean();
const delivery = fc.record({
  style: oneOf([null, ...STYLES]),
  su: fc.option(int(1, 12)),
  source: fc.option(id),
  outside: fc.boolean(),
});

export const anyAqMove = moves({
  adjustDp: { by: int(-12, 12) },
  adjustSu: { by: int(-9, 40) },
  rollConsciousness: {},
  stressToStayConscious: {},
  correctHealth: {
    dp: fc.record({ current: int(-2, 30), max: int(1, 24) }),
    condition: oneOf(["conscious", "unconscious"]),
  },
  correctStat: { stat, permanent: int(0, 18), current: int(0, 18) },
  rollCheck: { check: fc.record({ kind: oneOf(["stat", "resist"]), stat }), dice: int(1, 5), stress },
  attack: {
    arm: oneOf([
      { kind: "weapon", name: "Sword" },
      { kind: "grapple", name: "Grapple" },
    ]),
    target: fc.option(id),
    limb: fc.boolean(),
    stress,
  },
  confirmHit: { id, hit: fc.boolean() },
  incomingAttack: {
    attackers: fc.array(fc.option(id), { minLength: 1, maxLength: 2 }),
    attack: oneOf(BESTIARY.flatMap(({ attacks }) => attacks)),
  },
  takeHit: { amount: int(1, 15), delivery },
  startMelee: {},
  nextRound: {},
  endMelee: {},
  addOpponents: { creature: oneOf(BESTIARY), count: int(1, 3) },
  removeGroup: { id },
  beHeld: { by: id },
  breakFree: {},
  readyWeapon: { name: oneOf(["Sword", null]) },
  cast: { spell: oneOf(TOST_SPELLS), target: fc.option(id) },
  suffer: { harm: oneOf(perilsFor({ spells: [] }).map(({ harm }) => harm)), delivery },
  resist: { id, theirStat: int(1, 18), stress },
  startEffect: {
    effect: fc.record({
      name: oneOf(["Brew", "Curse"]),
      rounds: int(1, 3),
      traits: fc.constant([modifier("hit", 2)]),
    }),
  },
  passTime: { span: oneOf(["round", "hour", "day"]) },
  rest: { days: int(1, 3) },
});
