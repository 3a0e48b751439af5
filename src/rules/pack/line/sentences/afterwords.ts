import { type Entry, isLost, itemsIn } from "../../entries.ts";
import { readClause } from "../clauses/clause.ts";
import { leadOf } from "../clauses/lead.ts";
import { type Act, type Doing, doingAt, isGaining, isLosing, isPreamble } from "../english/doings.ts";
import { bare, isSentence, nameAtStart } from "../english/phrases.ts";
import { type Words } from "../english/tokens.ts";
import { NOTING } from "../english/verbs.ts";
import { ADVERBS, EDGES, HERO, PRONOUNS, unionOf, wordSet } from "../english/words.ts";
import { type Carried, isStory, type Reading, type Setting, storyOf } from "../reading.ts";
import { findChange } from "../scores/changes.ts";
import { directionOf } from "../scores/direction.ts";
import { readScore } from "../scores/scores.ts";
import { headingAmong } from "../things/details.ts";
import { readGain } from "../things/gains.ts";
import { readRatedWeapon } from "../things/gear.ts";
import { heldOfKind, lossOf } from "../things/losses.ts";
import { nameAndCount } from "../things/names.ts";
import { headingNamed, isFood, type Vocabulary } from "../vocabulary.ts";
import { readMentioned, readMentionedLoss } from "./mentions.ts";

/* Clauses that say what becomes of “it”: “(erase this from your sheet)”, “and mark it as a Special Item”. */

const NOT_OF_THINGS: Act[] = ["set", "fall", "rise", "heal", "have"];

/** Its verb, if that is all that these words do. */
export function afterwordIn(words: Words, vocabulary: Vocabulary): Doing | undefined {
  const doing = doingAt(
    words,
    words.keys.findIndex((key) => !isPreamble(key) && !HERO.has(key) && key !== "("),
  );
  const [pronoun, rest] = [words.key(doing?.to ?? 0), words.slice((doing?.to ?? 0) + 1)];
  // In “find that he has gone”, it stands for nothing.
  const isPronoun = PRONOUNS.has(pronoun) || (pronoun === "that" && !isSentence(rest));
  if (!doing?.isHeros || NOT_OF_THINGS.includes(doing.act) || !isPronoun || findChange(words, vocabulary))
    return undefined;
  // “This weapon” is it too, but “this rope” is a name.
  const isIt =
    /^(it|them)$/.test(pronoun) || isSentence(rest) || rest.after(ADVERBS).trimmed(EDGES).length === 0;
  return isIt || heldOfKind(nameAtStart(rest).trimmed(EDGES), vocabulary) ? doing : undefined;
}

const isThere = (entry: Entry, vocabulary: Vocabulary): boolean =>
  "score" in entry ||
  isFood(vocabulary, entry.item) ||
  vocabulary.held.some(({ name }) => name === entry.item.name);

/** `words` are nothing if the afterword stands alone. */
function readGivenUp(
  words: Words | undefined,
  afterword: Words,
  act: Act,
  setting: Setting,
  carried: Carried,
): Reading {
  const { vocabulary, isHealingStated } = setting;
  if (!words) return readMentionedLoss(afterword, afterword, setting);
  const change = findChange(words, vocabulary);
  if (change && directionOf(change) !== -1 && !isGaining(leadOf(words, vocabulary).act))
    return readScore({ ...change, act: "lose" }, words, setting);
  const reading = readClause(words, setting, carried);
  const { entries } = reading;
  if (
    (change && directionOf(change) === -1) ||
    (entries.length > 0 && entries.every((entry) => isLost(entry) && isThere(entry, vocabulary)))
  )
    return reading;
  // “I find a potion and drink it”.
  const [found] = act === "use" ? itemsIn(entries) : [];
  if (found && isHealingStated) return storyOf(words);
  if (found?.use) return { ...reading, entries: [{ item: found }, { ...lossOf(found, 1), isUsed: true }] };
  return readMentionedLoss(words, afterword, setting);
}

const AROUND_A_NAME = unionOf(EDGES, wordSet("'"));

function readKept(words: Words | undefined, afterword: Words, { base }: Doing, given: Setting): Reading {
  const { vocabulary } = given;
  const setting = { ...given, isTold: true, heading: headingAmong(afterword, vocabulary) ?? given.heading };
  // In “record it as a Fang”, the name comes last.
  const name = afterword.slice(afterword.keys.lastIndexOf("as") + 1).trimmed(AROUND_A_NAME);
  const isNamed =
    afterword.keys.includes("as") &&
    name.length > 0 &&
    !headingNamed(vocabulary, nameAndCount(nameAtStart(name), vocabulary).name);
  if (isNamed && (!words || NOTING.has(base)))
    return (
      readRatedWeapon(bare(afterword.slice(afterword.keys.lastIndexOf("as") + 1)), vocabulary) ??
      readGain(name, setting)
    );
  if (!words) return readMentioned(afterword, setting);
  const [reading, change] = [
    readClause(words, setting, { act: "gain", isJoined: true }),
    findChange(words, vocabulary),
  ];
  if (reading.isAsked && change) return readScore({ ...change, act: "gain" }, words, given);
  return isStory(reading) ? readMentioned(words, setting, true) : reading;
}

/** A clause, with any afterword that it has. It may be one itself. */
export function readWithAfterword(
  words: Words,
  given: Words | undefined,
  setting: Setting,
  carried: Carried,
): Reading {
  const isAlone = afterwordIn(words, setting.vocabulary) !== undefined;
  const [named, afterword] = [isAlone ? undefined : words, given ?? words];
  const doing = afterwordIn(afterword, setting.vocabulary);
  if (!doing) return readClause(words, setting, carried);
  return isLosing(doing.act) || doing.act === "sell"
    ? readGivenUp(named, afterword, doing.act, setting, carried)
    : readKept(named, afterword, doing, setting);
}
