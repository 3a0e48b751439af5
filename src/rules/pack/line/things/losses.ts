import { type Entry } from "../../entries.ts";
import { type ItemFacts } from "../../item.ts";
import { idiom } from "../english/idioms.ts";
import { WEAPONS } from "../english/nouns.ts";
import { bare, hasFigure, nameAtStart } from "../english/phrases.ts";
import { Words } from "../english/tokens.ts";
import { DEFINITE, IN_FULL, PREPOSITIONS, wordSet } from "../english/words.ts";
import { askingInPassing, choiceOf, LEFT_OUT, type Reading, type Setting, storyOf } from "../reading.ts";
import { headingNamed, heldAs, namesAScore, thingNamed, type Vocabulary } from "../vocabulary.ts";
import { countIn, isPlural } from "./counts.ts";
import { foodEntry, foodIn, readFoodLoss } from "./food.ts";
import { isUnlikeAName, nameAndCount, quoted } from "./names.ts";

/* What the words for a thing that is lost come to. */

/** Where it is lost from, and why, say nothing: “erase the Axe from your Weapons”. */
export function whatIsLost(words: Words, vocabulary: Vocabulary): Words {
  // “Drink Laumspur +4” only says what it does.
  if (words.length > 2 && words.key(-2) === "+" && !thingNamed(vocabulary, words))
    return whatIsLost(words.slice(0, -2), vocabulary);
  const isCountLast = words.key(-1) === ")" && countIn(words)?.count === words.at(-2);
  return thingNamed(vocabulary, words) || foodIn(words, vocabulary) || isCountLast
    ? words
    : nameAtStart(words);
}

export const lossOf = ({ name }: ItemFacts, count: number): Entry => ({ item: { name, count: -count } });

const CHOOSING = wordSet("any choice choosing first second third fourth fifth last some");
const ALL_THAT_IS_IN = idiom`^ (everything | (the|all) contents) ${PREPOSITIONS}`;

/** “All your Weapons”, “everything in your pack”, or “your Backpack” with the meals in it. */
function lossOfHeading(given: Words, vocabulary: Vocabulary): Entry[] {
  const words = whatIsLost(given.slice(given.placeOf(ALL_THAT_IS_IN)?.[1] ?? 0), vocabulary);
  const heading = headingNamed(vocabulary, bare(words.trimmed(IN_FULL)));
  const isWhole = words.has(IN_FULL) || isPlural(words) || (!heading?.group && !words.keys.includes("item"));
  if (!heading?.isOffered || !isWhole || countIn(words) || given.has(CHOOSING) || /^an?$/.test(words.key(0)))
    return [];
  const meals = heading.group ? 0 : (vocabulary.food?.count ?? 0);
  return [
    ...vocabulary.held.flatMap((item) =>
      item.group === heading.group && item.count > 0 ? lossOf(item, item.count) : [],
    ),
    ...(meals > 0 ? [foodEntry(vocabulary, -meals)] : []),
  ];
}

const ANYTHING = wordSet(
  "item items thing things possession possessions object objects everything equipment belongings gear",
);
const ANY_WEAPON = wordSet("weapon weapons");

const isWeapon = (item: ItemFacts): boolean =>
  item.wield !== undefined || "weapon" in item || new Words(item.name).has(WEAPONS);

/** What is held that “a weapon”, “one blessing” or “an item” could be. Nothing if the words are a thing's own name. */
export function heldOfKind(name: Words, vocabulary: Vocabulary): ItemFacts[] | undefined {
  const heading = headingNamed(vocabulary, name);
  const held = vocabulary.held.filter(({ count }) => count > 0);
  if (heading && (heading.group || name.has(ANYTHING)))
    return held.filter(({ group }) => group === heading.group);
  if (ANY_WEAPON.has(name.key(-1))) return held.filter(isWeapon);
  return ANYTHING.has(name.key(-1)) ? held : undefined;
}

const MOST_OFFERED = 12;

export const askingWhich = (entries: Entry[]): Reading =>
  askingInPassing(
    ...entries.slice(0, MOST_OFFERED).map((entry) => choiceOf(entry)),
    ...(entries.length < 2 ? [LEFT_OUT] : []),
  );

/** The only weapon is surely the one, but “an item” may be a meal. */
function readLossOfKind(held: ItemFacts[], name: Words, count: number | "all"): Reading {
  if (count === "all" && held.length > 0)
    return { entries: held.map((item) => lossOf(item, item.count)), choices: [] };
  const losses = held.map((item) => lossOf(item, 1));
  const isSure = held.length === 1 && count === 1 && (!ANYTHING.has(name.key(-1)) || held[0]?.group);
  return isSure ? { entries: losses, choices: [LEFT_OUT] } : askingWhich(losses);
}

/** It says that there is none, unless the words are no name at all. Whoever has none of another land's coins pays what they are worth. */
function readLossOfNone(name: Words, count: number, isQuoted: boolean, vocabulary: Vocabulary): Reading {
  const known = thingNamed(vocabulary, name);
  const worth = count / (known?.perCoin ?? Number.NaN);
  if (Number.isInteger(worth) && vocabulary.coin)
    return { entries: [{ score: vocabulary.coin, by: -worth }], choices: [] };
  if (!known && !isQuoted && (isUnlikeAName(name) || namesAScore(name, vocabulary)))
    return askingInPassing(LEFT_OUT);
  return {
    entries: [lossOf(known ?? { name: name.text, count }, count)],
    choices: [{ label: "Gain it", text: `Gain ${name.text}` }],
  };
}

const ALL_THAT_IS_CARRIED = idiom`^ (possessions|belongings) $`;
/** They go with the pack that has just been lost. */
const ITS_CONTENTS = idiom`^ ((all|everything) that? it (contain~|held|hold~) | all? (its|their) contents)`;

/** `isUsed` if it should do whatever it does. */
export function readLoss(given: Words, setting: Setting, isUsed = false): Reading {
  const { vocabulary, isHealingStated } = setting;
  const meals = foodIn(given, vocabulary);
  if (meals) return readFoodLoss(given, meals, setting, isUsed);
  if (given.says(ITS_CONTENTS)) return storyOf(given);
  const all = lossOfHeading(given, vocabulary);
  if (all.length > 0) return { entries: all, choices: [] };

  const words = whatIsLost(given, vocabulary);
  const isAll =
    words.length > 1 &&
    (words.key(0) === "all" || (words.key(0) === "any" && isPlural(words) && !hasFigure(words)));
  const asTyped = quoted(words);
  const { name, count } = asTyped
    ? { ...asTyped, name: new Words(asTyped.name) }
    : nameAndCount(words.slice(Number(isAll)), vocabulary);
  const ofKind = thingNamed(vocabulary, name) ? undefined : heldOfKind(name, vocabulary);
  const isAllOfIt =
    isAll || (count === 1 && name.says(ALL_THAT_IS_CARRIED) && !given.has(CHOOSING) && !hasFigure(given));
  if (ofKind) return readLossOfKind(ofKind, name, isAllOfIt ? "all" : count);

  const held = heldAs(vocabulary, name);
  const losses = held.map((item) => ({
    ...lossOf(item, isAll ? item.count : count),
    ...(isUsed && (item.fires ?? (item.use && !isHealingStated)) && { isUsed }),
  }));
  if (held.length === 0) return readLossOfNone(name, count, asTyped !== undefined, vocabulary);
  // A “silver sword” may not be the Sword that is held, though “my trusty sword” is.
  const mayBeAnother =
    !words.has(DEFINITE) &&
    !thingNamed(vocabulary, name) &&
    name.length > new Words(held[0]?.name ?? "").length;
  if (mayBeAnother || held.some((other) => other.name !== held[0]?.name)) return askingWhich(losses);
  return { entries: losses.slice(0, 1), choices: [{ label: "Gain it", text: `Gain ${words.text}` }] };
}
