import { isSame } from "../../../edits.ts";
import { type Entry, itemsIn } from "../../entries.ts";
import { isBare } from "../../item.ts";
import { leadOf } from "../clauses/lead.ts";
import { idiom } from "../english/idioms.ts";
import { CONSUMABLES, EDIBLES, FOOD } from "../english/nouns.ts";
import {
  hasFigure,
  isFigure,
  isGear,
  isPortable,
  isSentence,
  nameAtStart,
  outsideBrackets,
} from "../english/phrases.ts";
import { Words } from "../english/tokens.ts";
import {
  ARTICLES,
  AUXILIARIES,
  DEFINITE,
  ENOUGH,
  HEROS,
  INDEFINITE,
  PEOPLE,
  RELATIVES,
  unionOf,
  wordSet,
} from "../english/words.ts";
import { askingInPassing, choiceOf, LEFT_OUT, type Read, type Setting, storyOf } from "../reading.ts";
import { findChange } from "../scores/changes.ts";
import { foodIn } from "../things/food.ts";
import { isFood, thingNamed, type Vocabulary } from "../vocabulary.ts";
import { afterwordIn } from "./afterwords.ts";

/* Names that would be things by themselves, and are only the story where they stand. */

/** Beside an order, only what is plainly taken or given up counts. */
function isPlain(
  { words, reading, afterword }: Read,
  { vocabulary, sentence, isTold, isHealingStated }: Setting,
): boolean {
  const isMoved = afterword && afterwordIn(afterword, vocabulary)?.act !== "either";
  if (isHealingStated && reading.isAsked && words.has(FOOD) && !hasFigure(words)) return false;
  if (isMoved || findChange(words, vocabulary)?.isSure) return true;
  const { act, rest } = leadOf(words, vocabulary);
  const items = itemsIn(reading.entries);
  if (items.some((item) => item.count < 0))
    return items.every(
      (item) => isFood(vocabulary, item) || vocabulary.held.some(({ name }) => name === item.name),
    );
  const name = nameAtStart(rest);
  if (foodIn(rest, vocabulary) || name.has(EDIBLES)) return !isHealingStated || hasFigure(name);
  const isKnown = items.some(({ thing }) => thing);
  if (!isTold && !act && !ARTICLES.has(sentence?.key(0) ?? "") && words.length < 4) return true;
  return (
    isKnown || (isPortable(name) && (act !== undefined || !DEFINITE.has(words.key(0))) && !isSentence(rest))
  );
}

const ENOUGH_FOR = idiom`_ (<|,|:)? ${ENOUGH} enough? for | _ < # ${FOOD} >`;

function couldBeSupplies({ words, reading: { entries, isAsked } }: Read): boolean {
  const isConsumed = (name: Words): boolean =>
    !isPortable(name) || name.has(EDIBLES) || name.has(CONSUMABLES);
  if (hasFigure(words) || (isAsked && isPortable(words))) return false;
  return itemsIn(entries).every(({ name, thing }) => !thing && isConsumed(new Words(name)));
}

/** Where the names begin that only say what makes up the supply at this place: “milk, cheese and eggs (enough for 2 Meals)”. */
function startOfSupply(all: Read[], place: number, vocabulary: Vocabulary): number {
  const [last, { words, reading, isJoined }] = [all[place - 1], all[place] as Read];
  if (reading.entries.length !== 1 || !itemsIn(reading.entries).every((item) => isFood(vocabulary, item)))
    return place;
  // “Tinned food, 5 meals”.
  if (!isJoined && last?.words.key(-1) === "food" && !hasFigure(last.words)) return place - 1;
  const standsAlone = leadOf(words, vocabulary).act || /^an?$/.test(words.key(0)) || isFigure(words, 0);
  return words.says(ENOUGH_FOR) && !standsAlone
    ? all.slice(0, place).findLastIndex((read) => !couldBeSupplies(read)) + 1
    : place;
}

/** “Alether, a potion of strength” is one thing. */
function isAnotherName(all: Read[], place: number): boolean {
  const [last, read, next] = [all[place - 1], all[place] as Read, all[place + 1]];
  const [[named], [described]] = [itemsIn(last?.reading.entries ?? []), itemsIn(read.reading.entries)];
  if (!named || !described || next || read.isJoined || read.isFresh || described.thing || named.count !== 1)
    return false;
  const isProper = !named.name.includes(" ") && !isPortable(new Words(named.name));
  return (
    isProper &&
    /^(an?|the)$/.test(read.words.key(0)) &&
    isGear(nameAtStart(read.words)) &&
    read.words.length > 3
  );
}

const SAID_BEFORE = wordSet("this these");

/** “Toss him a coin (erase this Crown)” pays once. */
function isSaidAgain(all: Read[], place: number): boolean {
  const { words, reading } = all[place] as Read;
  const earlier = all.slice(0, place).flatMap((read) => read.reading.entries);
  const isRepeated = (entry: Entry): boolean => earlier.some((each) => isSame(each, entry));
  return (
    reading.entries.length > 0 &&
    words.has(SAID_BEFORE) &&
    !hasFigure(words) &&
    reading.entries.every(isRepeated)
  );
}

const OF_PROSE = unionOf(PEOPLE, HEROS, AUXILIARIES, RELATIVES);

/** In prose, a name that nothing knows is as likely to be a part of the story, unless it is met as a find is. */
function isDoubtful(
  { words, reading: { entries }, afterword }: Read,
  { vocabulary, sentence = words }: Setting,
): boolean {
  const [item] = itemsIn(entries);
  if (!item || item.count < 0 || item.asTyped || !outsideBrackets(sentence).has(OF_PROSE)) return false;
  const [name, { act, rest }] = [new Words(item.name), leadOf(words, vocabulary)];
  const isFound = act || afterword || INDEFINITE.has(rest.key(0)) || isFigure(rest, 0) || entries.length > 1;
  const isKnown = isFood(vocabulary, item) || isPortable(name) || thingNamed(vocabulary, name);
  return !isFound && !isKnown && isBare({ ...item, note: undefined });
}

export function withoutScenery(all: Read[], setting: Setting): Read[] {
  const hasOrder = all.some(({ isOrder, reading }) => isOrder && !reading.isAsked);
  const starts = all.map((_, place) => startOfSupply(all, place, setting.vocabulary));
  const isScenery = (read: Read, place: number): boolean =>
    starts.some((start, end) => start <= place && place < end) ||
    isAnotherName(all, place) ||
    isSaidAgain(all, place) ||
    (hasOrder && !isPlain(read, setting));
  return all.map((read, place) => {
    if (isScenery(read, place)) return { ...read, reading: storyOf(read.words) };
    return isDoubtful(read, setting)
      ? { ...read, reading: askingInPassing(choiceOf(...read.reading.entries), LEFT_OUT) }
      : read;
  });
}
