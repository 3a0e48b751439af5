import * as v from "valibot";
import {
  type Character,
  CONDITIONS,
  type Group,
  PLACEHOLDERS,
  SIDES,
  WEAPON_TYPES,
} from "../../rules/aq/character.ts";
import {
  AQ_LIMITS,
  PRIEST_RANKS,
  ROUNDS_IN,
  recordOf,
  SPELL_GROUPS,
  STATS,
  WEAPON_STYLES,
} from "../../rules/aq/terms.ts";
import { SAFE_DP } from "../../rules/aq/wounds.ts";
import { LIMITS, type Range } from "../../rules/limits.ts";
import { counter, distinct, lines, list, name, obeying, type Schema, whole } from "../schema/basics.ts";
import { notation } from "../schema/notation.ts";
import {
  byStyle,
  creature,
  effects,
  harm,
  modifier,
  points,
  resistance,
  rounds,
  stat,
  style,
  who,
} from "./effects.ts";

const statValue = whole(AQ_LIMITS.stat);
const rank = whole(AQ_LIMITS.rank);
const wealth = whole(AQ_LIMITS.wealth);
const anyTotal = whole({ min: -1e6, max: 1e6 });

const pool = (current: Range, max: Range): Schema<Character["dp"]> =>
  obeying(v.strictObject({ current: whole(current), max: whole(max) }), [
    ({ current, max }) => current <= max,
    "is above its maximum",
  ]);

const named = <T extends { name: string }>(item: Schema<T>): Schema<T[]> =>
  distinct(list(item, LIMITS.listLength), "a name", (each) => each.name);

const statScore = obeying(v.strictObject({ permanent: statValue, current: statValue, mending: statValue }), [
  ({ permanent, current, mending }) => current + mending <= permanent,
  "is above its permanent value",
]);

const skill = v.strictObject({
  name,
  rank,
  stat,
  extraDice: v.nullable(whole(AQ_LIMITS.extraDice)),
  baseCost: points,
});

const weapon = v.strictObject({
  name,
  type: v.picklist(WEAPON_TYPES),
  style: v.picklist(WEAPON_STYLES),
  range: v.nullable(points),
  damage: notation,
  specialisation: rank,
});

const ownSpell = v.strictObject({
  name,
  cost: points,
  onSelf: v.boolean(),
  rounds,
  resist: v.nullable(resistance),
  damage: v.nullable(notation),
  modifier: v.nullable(modifier),
});

const hold = v.nullable(
  v.strictObject({
    holders: list(v.nullable(counter), AQ_LIMITS.groupSize.max, 1),
    failedTries: whole(LIMITS.count),
  }),
);

const someStats = v.record(stat, points);

const opponent = v.strictObject({
  id: counter,
  dp: whole(AQ_LIMITS.dp),
  out: v.nullable(v.picklist(["unconscious", "dead", "fled"])),
  effects,
  held: hold,
  stats: someStats,
  drained: someStats,
  suLost: points,
  limbDamage: points,
  limbsLost: points,
});

const group = v.strictObject({
  creature,
  members: list(opponent, AQ_LIMITS.groupSize.max, 1) as Schema<Group["members"]>,
});

const melee = v.strictObject({
  round: counter,
  surprise: v.nullable(v.picklist(SIDES)),
  initiative: v.nullable(v.strictObject({ players: anyTotal, opponents: anyTotal })),
  groups: list(group, AQ_LIMITS.groups),
  stressed: list(stat, STATS.length),
  stressedThisRound: v.nullable(stat),
  dosed: list(name, LIMITS.listLength),
});

const prompt = v.variant("kind", [
  v.strictObject({
    kind: v.literal("resist"),
    id: counter,
    harm,
    victim: who,
    delivery: v.strictObject({
      style: v.nullable(style),
      su: v.nullable(points),
      source: v.nullable(counter),
      outside: v.boolean(),
    }),
    halvings: rank,
    eased: rank,
  }),
  v.strictObject({
    kind: v.literal("hit"),
    id: counter,
    total: anyTotal,
    strike: v.strictObject({
      target: v.nullable(counter),
      limb: v.boolean(),
      damage: v.nullable(points),
      harms: list(harm, AQ_LIMITS.effects),
    }),
  }),
]);

export const characterFields = v.strictObject({
  stats: v.strictObject(recordOf(STATS, () => statScore)),
  dp: pool(AQ_LIMITS.dp, AQ_LIMITS.maximumDp),
  su: pool(AQ_LIMITS.points, AQ_LIMITS.points),
  condition: v.picklist(CONDITIONS),
  owed: v.nullable(v.picklist(["stay", "wake"])),
  modifiers: byStyle(whole(LIMITS.modifier)),
  defences: byStyle(whole(AQ_LIMITS.defence)),
  movement: points,
  placeholders: list(v.picklist(PLACEHOLDERS), PLACEHOLDERS.length),
  cents: wealth,
  experience: wealth,
  rations: whole(LIMITS.count),
  gear: lines,
  skills: named(skill),
  weapons: named(weapon),
  readied: v.nullable(name),
  shield: v.boolean(),
  effects,
  melee: v.nullable(melee),
  held: hold,
  prompts: list(prompt, LIMITS.listLength),
  failedSkill: v.nullable(
    v.strictObject({ skill, dice: whole(AQ_LIMITS.checkDice), modifier: whole(LIMITS.modifier) }),
  ),
  priest: v.nullable(
    v.strictObject({
      rank: v.picklist(PRIEST_RANKS),
      groups: v.strictObject(recordOf(SPELL_GROUPS, () => whole(AQ_LIMITS.groupRank))),
    }),
  ),
  spells: named(ownSpell),
  clock: whole({ min: 0, max: ROUNDS_IN.day - 1 }),
  nextId: counter,
  rollUnder: v.boolean(),
  stacked: v.boolean(),
  example: v.boolean(),
});

const idsIn = ({ melee, prompts }: Character): number[] =>
  [...prompts, ...(melee?.groups.flatMap(({ members }) => members) ?? [])].map(({ id }) => id);

export const character: Schema<Character> = obeying<Character>(
  characterFields,
  [({ dp, condition }) => dp.current >= 0 || condition === "dead", "is alive below 0 DP"],
  [
    ({ owed, dp, condition }) =>
      !owed || (dp.current < SAFE_DP && condition === (owed === "stay" ? "conscious" : "unconscious")),
    "owes a consciousness roll that its DP and condition do not call for",
  ],
  [
    ({ readied, weapons }) => readied === null || weapons.some(({ name }) => name === readied),
    "has readied a weapon that it lacks",
  ],
  [
    (sheet) => idsIn(sheet).every((each, place, ids) => each < sheet.nextId && ids.indexOf(each) === place),
    "repeats the id of an opponent or prompt",
  ],
);
