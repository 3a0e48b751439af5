import { type Hero } from "../pack/hero.ts";
import { type ItemFacts, isBare, sameThing } from "../pack/item.ts";
import { type Heading, type NamedScore, type Vocabulary } from "../pack/line/vocabulary.ts";
import { withId } from "../shapes/ids.ts";
import { capitalised, folded, sameName } from "../words.ts";
import { listNamed } from "./carrying.ts";
import { isFighting } from "./fight/sides.ts";
import { usesMeals, whyNotEatInFight } from "./meals.ts";
import { UNGROUPED } from "./rule-kinds/carry-limits.ts";
import { factsOfThing, type Supply, type Thing } from "./rule-kinds/things.ts";
import {
  type Choice,
  FIGHTING,
  LIFE,
  namesIn,
  type RuleSet,
  type ScoreRule,
  takesBonuses,
  wordFor,
} from "./rule-set.ts";
import { capName, scoreAt } from "./scores.ts";
import { type QuestState, whyOver } from "./state.ts";

/** The counter that buys things. -1 if there is none. */
export const purseIndex = ({ scores }: RuleSet): number => scores.findIndex(({ money }) => money);

/** So many of a thing, as a kit or a choice gives it. */
export type Offer = ItemFacts & Pick<Thing, "atOnce"> & Pick<Supply, "points" | "on">;

export const offersOf = ({ things }: RuleSet, supplies: readonly Supply[] = [], doses = 1): Offer[] =>
  supplies.map(({ id, count, ...terms }) => {
    const thing = withId(things, id) ?? { id, name: id };
    return { ...factsOfThing(doses > 1 ? { ...thing, doses } : thing, count), ...terms };
  });

export const optionsOf = (rules: RuleSet, { from, doses }: Choice): Offer[] => offersOf(rules, from, doses);

export const itemOf = ({ atOnce, points, on, ...item }: Offer): ItemFacts => item;

/** Each thing of the book's as it would be found, with the doses of any choice that offers it. */
export const thingsIn = (rules: RuleSet): ItemFacts[] =>
  (rules.things ?? []).flatMap(({ id }) => {
    const { doses } = rules.choices?.find(({ from }) => withId(from, id)) ?? {};
    return offersOf(rules, [{ id, count: 1 }], doses).map(itemOf);
  });

/** The book's thing that an item is: the one that it came as, or else the one of its name. */
export const thingOf = ({ things }: RuleSet, item: ItemFacts): string | undefined =>
  item.thing ??
  (
    things?.find(({ name }) => sameName(name, item.name)) ??
    things?.find(({ name }) => sameThing(name, item.name))
  )?.id;

function headingsIn(rules: RuleSet, things: readonly ItemFacts[]): Heading[] {
  const { limits = [], lists = [] } = rules;
  const limited = limits.map(({ group }) => group);
  const groups = [...new Set([...limited, ...things.flatMap(({ group }) => group ?? [])])].filter(
    (group) => group !== UNGROUPED && !listNamed(rules, group),
  );
  return [
    { label: rules.words?.pack ?? "Backpack", isOffered: limits.length + lists.length > 1 },
    ...lists.map(({ group, one, also }) => ({
      group,
      label: capitalised(one),
      also,
      isOffered: true,
      isList: true,
    })),
    ...groups.map((group) => {
      const own = things.filter((thing) => thing.group === group);
      return {
        group,
        label: group.replace(/s$/, "").replace(/ \p{L}/gu, (start) => start.toUpperCase()),
        // Where room is short, it matters where a thing goes.
        isOffered: limits.length > 1 && (limited.includes(group) || own.some(({ wield }) => wield)),
        isForWeapons: own.filter(({ wield }) => wield).length > own.length / 2,
      };
    }),
  ];
}

function givenBy({ buttons, scores }: RuleSet, { id }: ScoreRule): number | undefined {
  const { pays, changes } = buttons?.find((button) => button.pays?.score === id) ?? {};
  return pays && (changes?.score === scores[LIFE].id ? changes.by / pays.amount : 0);
}

const keptElsewhere = ({ ships, boxes, revival }: RuleSet): Vocabulary["elsewhere"] => [
  { words: ["secret :"], says: "Secrets are under Secret, at the foot of the sheet." },
  ...(ships
    ? [
        {
          words: ["cargo", ...ships.kinds.map(({ name }) => folded(name))],
          says: "Ships and cargo are under Ship, at the foot of the sheet.",
        },
      ]
    : []),
  ...(boxes
    ? [{ words: ["tick", "ticked", "ticks"], says: "Tap the box beside the section’s number." }]
    : []),
  ...(revival
    ? [
        {
          words: ["", " box", " arrangements"].map((end) =>
            folded(revival.name).replace(end && / .*|$/, end),
          ),
          says: `Tap ${revival.name}, at the foot of the sheet.`,
        },
      ]
    : []),
];

function wordsOfBook(rules: RuleSet): Omit<Vocabulary, "held"> {
  const things = thingsIn(rules);
  return {
    known: things.filter((thing) => !isBare(thing)),
    aliases:
      rules.things?.flatMap(({ name, also = [] }) => also.map((alias) => [alias, name] as const)) ?? [],
    scores: rules.scores.map((rule, index) => ({
      id: rule.id,
      name: rule.name,
      also: rule.also,
      kind: rule.rises ? "rising" : takesBonuses(rule, index) ? "capped" : "counter",
      isUncapped: !rule.capped,
      gives: givenBy(rules, rule),
    })),
    life: rules.scores[LIFE].name,
    skill: rules.scores[FIGHTING].name,
    coin: rules.scores[purseIndex(rules)]?.name,
    weaponBonus: rules.scores.find(({ ofWeapons }) => ofWeapons)?.name,
    headings: headingsIn(rules, things),
    elsewhere: keptElsewhere(rules),
  };
}

/** Every row of a pack asks for these. */
const bookWords = new WeakMap<RuleSet, Omit<Vocabulary, "held">>();

export function vocabularyOf(rules: RuleSet, held: readonly ItemFacts[] = [], meals = 0): Vocabulary {
  const words = bookWords.get(rules) ?? wordsOfBook(rules);
  bookWords.set(rules, words);
  const food = {
    name: capitalised(wordFor(rules, "meal")),
    count: meals,
    restores: rules.meals.offers ? 0 : rules.meals.restores,
  };
  return { ...words, held, food: usesMeals({ rules, meals }) ? food : undefined };
}

/** An army's troops are gained and lost as a counter is, under an id that no score can have. */
export const troopsIn = ({ rules, roster = [] }: QuestState): NamedScore[] =>
  rules.roster?.skill
    ? []
    : roster.map(({ id, name }) => ({ id: `troops ${id}`, name, kind: "counter", isTroops: true }));

function vocabularyInPlay(state: QuestState): Vocabulary {
  const { food, ...words } = vocabularyOf(state.rules, state.pack, state.meals);
  const whyNotEaten = whyNotEatInFight(state)?.message;
  const vocabulary = { ...words, food: food && { ...food, whyNotEaten }, typed: state.typed };
  const troops = troopsIn(state);
  return troops.length > 0 ? { ...vocabulary, scores: [...vocabulary.scores, ...troops] } : vocabulary;
}

export const questHero = (state: QuestState): Hero => ({
  holdings: state,
  life: state.rules.scores[LIFE].id,
  nameOf: (what, id) => namesIn(state.rules)(what, id),
  gauges: () =>
    state.rules.scores.map((rule, index) => {
      const { score, cap } = scoreAt(state, index);
      return {
        id: rule.id,
        name: rule.name,
        value: score.current,
        cap: rule.capped ? { value: cap, name: capName(rule) } : undefined,
      };
    }),
  purse() {
    const index = purseIndex(state.rules);
    if (index < 0) return undefined;
    const { rule, score } = scoreAt(state, index);
    return { amount: score.current, coin: rule.name };
  },
  vocabulary: () => vocabularyInPlay(state),
  isFighting: () => isFighting(state),
  whyUnable: () => whyOver(state),
});
