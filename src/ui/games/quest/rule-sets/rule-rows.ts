import { copyOf, isSame, type Plain } from "../../../../rules/edits.ts";
import { describeBonus } from "../../../../rules/pack/describe.ts";
import { followOwnScores, renamer } from "../../../../rules/quest/amend.ts";
import { valueAt } from "../../../../rules/quest/books/book.ts";
import { USUAL_ROUND } from "../../../../rules/quest/books/classic.ts";
import { KINDS, kindOf } from "../../../../rules/quest/fight/round.ts";
import { waysOf } from "../../../../rules/quest/fight/ways.ts";
import { describeMark, type RuleSet, UNGROUPED } from "../../../../rules/quest/rule-set.ts";
import { LIFE } from "../../../../rules/quest/state.ts";
import { type Way } from "../../../../rules/quest/way.ts";
import { capitalised, joined, listed } from "../../../../rules/words.ts";
import { type Slot } from "../../../kit/forms/Slots.tsx";
import { thingsSlot } from "./KitList.tsx";
import {
  BLOW_SLOTS,
  bonusSlots,
  castingSlots,
  choiceSlots,
  type EditedWay,
  LIMIT_SLOTS,
  MARK_SLOTS,
  MEAL_SLOTS,
  MEMBER_SLOTS,
  NOTE_SLOTS,
  ROSTER_SLOTS,
  SERIES_SLOTS,
  scoreSlots,
  TICK_SLOTS,
  waySlots,
} from "./rule-slots.ts";
import {
  describeBlow,
  describeChoice,
  describeLimit,
  describeMeals,
  describeScore,
  describeThings,
  describeWay,
  isOrdinary,
} from "./sentences.ts";

/* A rule set as a list of rules, each with its line and its editor. */

type Path = (string | number)[];

export interface Rule {
  name: string;
  sentence?: string;
  /** Where its record is in the rule set. */
  path: Path;
  slots: Slot<never>[];
  /** What a new one starts from. */
  blank?: object;
  isFixed?: boolean;
  /** It is the same in most books, or is fine print. */
  isMinor?: boolean;
  isWay?: true;
}

function wayRules(rules: RuleSet, way: Way, path: Path): Rule[] {
  const name = way.wayName ?? "Fights";
  return [
    {
      name,
      sentence: describeWay(rules, way),
      path,
      slots: waySlots(rules, path.length > 0 || Boolean(rules.ways?.length)),
      isFixed: path.length === 0,
      isWay: true,
    },
    ...(way.specials ?? []).map((blow, place) => ({
      name: "A special blow",
      sentence: describeBlow(blow),
      path: [...path, "specials", place],
      slots: BLOW_SLOTS,
    })),
  ];
}

const whole = { path: [], isFixed: true };

export function rulesIn(rules: RuleSet): Rule[] {
  const {
    scores,
    ways = [],
    roster,
    choices = [],
    limits = [],
    bonuses = [],
    ticks = [],
    casting,
    known,
    notes,
    next,
    arrival,
  } = rules;
  const rows: (Rule | Rule[] | undefined | false)[] = [
    ...scores.map((score, index): Rule[] => [
      {
        name: score.name,
        sentence: describeScore(rules, score),
        path: ["scores", index],
        slots: scoreSlots(rules, index),
        isFixed: index <= LIFE,
        isMinor: isOrdinary(score),
      },
      ...(score.marks ?? []).map((mark, place) => ({
        name: `${score.name} ${mark.at}`,
        sentence: describeMark(mark),
        path: ["scores", index, "marks", place],
        slots: MARK_SLOTS,
      })),
    ]),
    wayRules(rules, rules, []),
    ...ways.map((way, place) => wayRules(rules, way, ["ways", place])),
    roster && [
      {
        name: roster.name,
        sentence: listed(roster.members.map(({ name }) => name)) || "You start with none.",
        path: ["roster"],
        slots: ROSTER_SLOTS,
      },
      ...roster.members.map(({ name, skill, life }, place) => ({
        name,
        sentence: joined([skill && `${roster.skill} ${skill}`, `${roster.life} ${life}`]),
        path: ["roster", "members", place],
        slots: MEMBER_SLOTS,
        isMinor: true,
      })),
    ],
    { name: "Meals", sentence: describeMeals(rules), path: ["meals"], slots: MEAL_SLOTS, isFixed: true },
    {
      name: "Kit",
      sentence: describeThings(rules.kit),
      slots: [thingsSlot(rules, "kit", "Kit")],
      isMinor: !rules.kit?.length,
      ...whole,
    },
    choices.map((choice, place) => ({
      name: choice.name,
      sentence: describeChoice(choice),
      path: ["choices", place],
      slots: choiceSlots(rules),
      isMinor: true,
    })),
    limits.map((limit, place) => ({
      name: limit.of,
      sentence: describeLimit(limit),
      path: ["limits", place],
      slots: LIMIT_SLOTS,
      isMinor: limits.length > 1,
    })),
    bonuses.map((bonus, place) => ({
      name: capitalised(bonus.name),
      sentence: describeBonus(bonus),
      path: ["bonuses", place],
      slots: bonusSlots(rules),
      isMinor: bonuses.length > 1,
    })),
    ticks.map(({ name, boxes }, place) => ({
      name,
      sentence: `${boxes.length} to tick off.`,
      path: ["ticks", place],
      slots: TICK_SLOTS,
    })),
    casting && {
      name: "Spells by heart",
      sentence: `Each costs ${casting.costs.join(", ")} ${casting.score}.`,
      path: ["casting"],
      slots: castingSlots(rules),
    },
    Boolean(known?.length) && { ...knownRule(rules), sentence: describeThings(known), isMinor: true },
    Boolean(next || arrival) && {
      ...SERIES,
      sentence: next ? `Your hero goes on to ${next}.` : "A hero can come from the book before.",
      isMinor: true,
    },
    Boolean(notes?.length) && { ...NOTES, sentence: notes?.join(" ") },
  ];
  return rows.flatMap((row) => row || []);
}

const knownRule = (rules: RuleSet): Rule => ({
  name: "Things known by name",
  slots: [thingsSlot(rules, "known", "Things")],
  ...whole,
});
const SERIES: Rule = { name: "A series", slots: SERIES_SLOTS, ...whole };
const NOTES: Rule = { name: "Also", slots: NOTE_SLOTS, ...whole };

/** What can be added to a rule set. */
export function additionsTo(rules: RuleSet): Rule[] {
  const { scores, roster, casting } = rules;
  const last = (...path: Path): Path => [
    ...path,
    (valueAt(rules, path) as unknown[] | undefined)?.length ?? 0,
  ];
  const ways = waysOf(rules);
  const rows: (Rule | false)[] = [
    {
      name: "A score or counter",
      path: last("scores"),
      slots: scoreSlots(rules, scores.length),
      blank: { capped: true, test: null },
    },
    {
      name: "Another way to fight",
      sentence: "By car, with guns, as an army",
      path: last("ways"),
      slots: waySlots(rules, true),
      blank: { ...USUAL_ROUND, woundTest: null },
      isWay: true,
    },
    ...ways.flatMap((way, place) =>
      kindOf(way) === KINDS.opposed
        ? {
            name: ways.length > 1 ? `A special blow: ${way.wayName ?? "fights"}` : "A special blow",
            path: last(...(place > 0 ? ["ways", place - 1] : []), "specials"),
            slots: BLOW_SLOTS,
            blank: {},
          }
        : [],
    ),
    {
      name: "A choice at the start",
      sentence: "A potion, spells, skills",
      path: last("choices"),
      slots: choiceSlots(rules),
      blank: { picks: 1 },
    },
    {
      name: "A limit on what is carried",
      path: last("limits"),
      slots: LIMIT_SLOTS,
      blank: { of: UNGROUPED },
    },
    {
      name: "A bonus",
      sentence: "For being unarmed, or for a set of skills",
      path: last("bonuses"),
      slots: bonusSlots(rules),
      blank: {},
    },
    roster
      ? {
          name: `One more of the ${roster.name}`,
          path: last("roster", "members"),
          slots: MEMBER_SLOTS,
          blank: {},
        }
      : { name: "A crew, robots or an army", path: ["roster"], slots: ROSTER_SLOTS, blank: { members: [] } },
    { name: "A list to tick", path: last("ticks"), slots: TICK_SLOTS, blank: {} },
    !casting && { name: "Spells by heart", path: ["casting"], slots: castingSlots(rules), blank: {} },
    ...scores.map(({ name }, index) => ({
      name: `A message from ${name}`,
      path: last("scores", index, "marks"),
      slots: MARK_SLOTS,
      blank: {},
    })),
    knownRule(rules),
    SERIES,
    { ...NOTES, name: "A note" },
  ];
  return rows.flatMap((row) => row || []);
}

export function recordOfRule(rules: RuleSet, { path, blank, isWay }: Rule): object {
  const record = blank ?? (valueAt(rules, path) as Way);
  return isWay && (record as Way).table ? { ...record, kind: "table" } : record;
}

/** With no record, the rule is taken out. A score's new name is followed wherever it is used. */
export function withRule(rules: RuleSet, { path, isWay }: Rule, edited?: object): RuleSet {
  const { kind, woundTest = null, laser = null } = (edited ?? {}) as EditedWay;
  const record =
    edited && isWay
      ? {
          ...edited,
          woundTest,
          laser,
          table: kind === "table" || undefined,
          kind: kind === "table" ? undefined : kind,
        }
      : edited;
  const top: Plain = { rules: copyOf(rules) };
  const keys = ["rules", ...path];
  const holder = keys.slice(0, -1).reduce((part, key) => {
    part[key] ??= [];
    return part[key] as Plain;
  }, top);
  const key = keys.at(-1) as string | number;
  if (!record && Array.isArray(holder)) holder.splice(Number(key), 1);
  else holder[key] = record;

  const next = copyOf(top.rules as RuleSet);
  if (isSame(next.arrival?.only, {})) delete next.arrival?.only;
  if (next.scores.length === rules.scores.length)
    followOwnScores(next, renamer(rules, next, [...next.scores.keys()]));
  for (const way of waysOf(next)) {
    if (way.kind !== "shooting") delete way.shot;
    if (way.kind !== "skirmish") delete way.losses;
  }
  for (const list of ["kit", "known", "notes", "ways", "choices"] as const)
    if (next[list]?.length === 0) delete next[list];
  return copyOf(next);
}
