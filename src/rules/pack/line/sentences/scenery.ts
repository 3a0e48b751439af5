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
import { type Token, Words } from "../english/tokens.ts";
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
import {
  askingInPassing,
  choiceOf,
  isStory,
  LEFT_OUT,
  type Read,
  type Setting,
  storyOf,
} from "../reading.ts";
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

/** Where the names begin that only say what makes up the supply at this place: “milk, cheese and eggs (enough for 2 Meals)”. */
function startOfSupply(all: Read[], place: number, vocabulary: Vocabulary): number {
  const { words, reading } = all[place] as Read;
  const isSupply =
    reading.entries.length === 1 && itemsIn(reading.entries).every((item) => isFood(vocabulary, item));
  // “Tinned food, 5 meals”.
  const last = all[place - 1];
  if (
    isSupply &&
    last &&
    !(all[place] as Read).isJoined &&
    last.words.key(-1) === "food" &&
    !hasFigure(last.words)
  )
    return place - 1;
  if (
    !isSupply ||
    !words.says(ENOUGH_FOR) ||
    leadOf(words, vocabulary).act ||
    /^an?$/.test(words.key(0)) ||
    hasFigure(words.slice(0, 1))
  )
    return place;
  const isAPart = ({ words: said, reading: { entries, isAsked } }: Read): boolean =>
    !hasFigure(said) &&
    !(isAsked && isPortable(said)) &&
    itemsIn(entries).every(({ name, thing }) => {
      const own = new Words(name);
      return !thing && (!isPortable(own) || own.has(EDIBLES) || own.has(CONSUMABLES));
    });
  return all.slice(0, place).findLastIndex((read) => !isAPart(read)) + 1;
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

const OF_PROSE = unionOf(PEOPLE, HEROS, AUXILIARIES, RELATIVES);

/** In prose, a name that nothing knows is as likely to be a part of the story, unless it is met as a find is. */
function isDoubtful({ words, reading, afterword }: Read, { vocabulary, sentence }: Setting): boolean {
  const [item] = itemsIn(reading.entries);
  if (
    !item ||
    item.count < 0 ||
    item.thing ||
    item.group ||
    item.asTyped ||
    afterword ||
    !(sentence && outsideBrackets(sentence).has(OF_PROSE))
  )
    return false;
  const [name, { act, rest }] = [new Words(item.name), leadOf(words, vocabulary)];
  const isFound =
    INDEFINITE.has(rest.key(0)) || isFigure(rest, 0) || act !== undefined || reading.entries.length > 1;
  const isKnown =
    isFood(vocabulary, item) ||
    isPortable(name) ||
    thingNamed(vocabulary, name) ||
    !isBare({ ...item, note: undefined });
  return !isFound && !isKnown;
}

/** “Toss him a coin (erase this Crown)” pays once. */
function isSaidAgain(all: Read[], place: number): boolean {
  const { words, reading } = all[place] as Read;
  const isRepeated = (entry: Entry): boolean =>
    all.slice(0, place).some((earlier) => earlier.reading.entries.some((each) => isSame(each, entry)));
  return (
    reading.entries.length > 0 &&
    words.has(SAID_BEFORE) &&
    !hasFigure(words) &&
    reading.entries.every(isRepeated)
  );
}

const SAID_BEFORE = wordSet("this these");

export function withoutScenery(all: Read[], setting: Setting): Read[] {
  const hasOrder = all.some(({ isOrder, reading }) => isOrder && !reading.isAsked);
  const starts = all.map((_, place) => startOfSupply(all, place, setting.vocabulary));
  return all.map((read, place) => {
    const isAPart = starts.some((start, end) => start <= place && place < end);
    if (
      isAPart ||
      isAnotherName(all, place) ||
      isSaidAgain(all, place) ||
      (hasOrder && !isPlain(read, setting))
    )
      return { ...read, reading: storyOf(read.words) };
    if (!isDoubtful(read, setting)) return read;
    return { ...read, reading: askingInPassing(choiceOf(...read.reading.entries), LEFT_OUT) };
  });
}

/** Story that runs on is shown as one part. */
export function withStoryJoined(all: Read[], sentence: Words): Read[] {
  const joined: Read[] = [];
  for (const read of all) {
    const last = joined.at(-1);
    if (
      last &&
      isStory(last.reading) &&
      isStory(read.reading) &&
      !read.afterword &&
      !read.said &&
      !last.said
    ) {
      const [from, to] = [last.words.at(0), read.words.at(-1)].map((token) =>
        sentence.tokens.indexOf(token as Token),
      );
      const words = sentence.slice(from as number, (to as number) + 1);
      joined[joined.length - 1] = { ...last, words, afterword: undefined, reading: storyOf(words) };
    } else joined.push(read);
  }
  return joined;
}
