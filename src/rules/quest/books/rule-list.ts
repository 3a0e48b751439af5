import { notationRange, termsOf } from "../../dice/notation.ts";
import { copyOf, isSame } from "../../edits.ts";
import { type Reference, referencesIn, withId } from "../../shapes/ids.ts";
import { figure, sameName } from "../../words.ts";
import { RULE_KINDS } from "../rule-kinds/kinds.ts";
import { type Wording } from "../rule-kinds/rule-kind.ts";
import {
  describeDice,
  FIGHTING,
  LIFE,
  namesIn,
  RULE_KEYS,
  RULE_SET,
  type RuleKey,
  type RuleSet,
  scoreRange,
  usesPicks,
} from "../rule-set.ts";

/* A rule set as a list of rules, whatever their kinds. */

/** Of a kind that a rule set may have several of, it has an id too. */
export interface RulePlace {
  key: RuleKey;
  id?: string;
}

export const isSeveral = (key: RuleKey): boolean =>
  RULE_KINDS[key].shape.is === "byId" && RULE_KINDS[key].kind.shape.is !== "byId";

export const rulePlacesIn = (rules: RuleSet, keys: readonly RuleKey[] = RULE_KEYS): RulePlace[] =>
  keys.flatMap((key): RulePlace[] => {
    if (rules[key] === undefined) return [];
    return isSeveral(key) ? (rules[key] as { id: string }[]).map(({ id }) => ({ key, id })) : [{ key }];
  });

export const ruleAt = (rules: RuleSet, { key, id }: RulePlace): unknown =>
  isSeveral(key) ? withId(rules[key] as { id: string }[], id) : rules[key];

/** With no rule, the one there is taken out. */
export function withRule(rules: RuleSet, { key, id }: RulePlace, rule: unknown): RuleSet {
  const others = (rules[key] ?? []) as { id: string }[];
  const place = isSeveral(key) ? others.findIndex((each) => each.id === id) : undefined;
  const value =
    place === undefined
      ? rule
      : others.toSpliced(
          place < 0 ? others.length : place,
          1,
          ...(rule ? [{ id, ...rule } as { id: string }] : []),
        );
  return copyOf({ ...rules, [key]: isSame(value, []) ? undefined : value });
}

export const wordingOf = (rules: RuleSet, nameOf = namesIn(rules)): Wording => ({
  nameOf,
  skill: rules.scores[FIGHTING].name,
  life: rules.scores[LIFE].name,
  membersLife: rules.roster?.life,
  dice: (notation) => describeDice(rules, notation),
  testDice: (count) => (usesPicks(rules) ? "a pick" : `${count}d6`),
});

export interface RuleWords {
  name: string;
  sentence: string;
  isMinor: boolean;
}

export function describeRule(rules: RuleSet, place: RulePlace, wording = wordingOf(rules)): RuleWords {
  const { kind } = RULE_KINDS[place.key];
  const rule = ruleAt(rules, place) as never;
  return {
    name: kind.nameOf?.(rule, wording) ?? (rule as { name?: string }).name ?? kind.title,
    sentence: kind.sentence(rule, wording),
    isMinor: kind.isMinor?.(rule) ?? false,
  };
}

export const missingIn = (rules: RuleSet): Reference[] =>
  referencesIn(RULE_SET, rules).filter(
    ({ to, id }) => to !== "books" && !withId<{ id: string }>(rules[to], id),
  );

export interface Fault {
  /** The keys and ids that lead to it. */
  path: string[];
  /** Follows the path. */
  says: string;
}

/** What a sheet could not be played under. */
export const faultsInPlay = (rules: RuleSet): Fault[] => [
  ...rules.scores.flatMap(
    ({ id, name, rises, capped, sumOf, within, overdraws, raisesLife }, index): Fault[] => {
      const says =
        (rules.scores.findIndex((other) => sameName(other.name, name)) < index &&
          "has the name of another score") ||
        (rises && !capped && "cannot count up unless it is capped") ||
        (rises && index <= LIFE && "cannot count up, as it is the fighting or life score") ||
        (index === LIFE &&
          (sumOf || within || overdraws || raisesLife) &&
          "is the life score, which must be a plain one") ||
        (sumOf?.some((part) => withId(rules.scores, part)?.sumOf) && "cannot be the sum of another sum") ||
        (within && within.least > within.most && "cannot stay within figures that are the wrong way round");
      return says ? [{ path: ["scores", id], says }] : [];
    },
  ),
  ...rules.fights.flatMap(({ id, woundTest }): Fault[] =>
    woundTest && !withId(rules.scores, woundTest.score)?.test
      ? [{ path: ["fights", id], says: "must test wounds on a score that can be tested" }]
      : [],
  ),
];

const restartsAt = ({ arrival }: RuleSet, id: string): string | undefined =>
  arrival?.scores?.find(({ score }) => score === id)?.becomes;

const NOUNS = { scores: "score", things: "thing", fights: "fight", books: "book" };

/** All that is wrong with a rule set that has the right shape. */
export const faultsIn = (rules: RuleSet): Fault[] => [
  ...missingIn(rules).map(({ to, id, path }) => ({
    path,
    says: `names “${id}”, and there is no such ${NOUNS[to]}`,
  })),
  ...faultsInPlay(rules),
  ...rules.scores.flatMap(({ id, rises, start }): Fault[] =>
    rises && [start, restartsAt(rules, id)].includes("0")
      ? [
          {
            path: ["scores", id],
            says: "counts up from 0, so its start is the limit that kills, and cannot be 0",
          },
        ]
      : [],
  ),
  ...(rules.world && rules.world.start > rules.world.books
    ? [{ path: ["world"], says: "must start in one of its books" }]
    : []),
  ...rules.scores.flatMap((rule, index): Fault[] => {
    const { max } = scoreRange(rule, index);
    return notationRange(termsOf(rule.start)).max > max
      ? [{ path: ["scores", rule.id], says: `can start at no more than ${figure(max)}` }]
      : [];
  }),
];
