import { ATTACK, isLost } from "../../entries.ts";
import { leadOf } from "../clauses/lead.ts";
import { isLosing } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import { type Words } from "../english/tokens.ts";
import { EXPLAINING, HERO, PREPOSITIONS, SUBJECTS } from "../english/words.ts";
import {
  askingInPassing,
  choiceOf,
  isStory,
  LEFT_OUT,
  type Read,
  type Reading,
  type Setting,
  storyOf,
  waysWith,
} from "../reading.ts";
import { findChange } from "../scores/changes.ts";
import { readGain } from "../things/gains.ts";
import { purseOf, scoreAmong, type Vocabulary } from "../vocabulary.ts";
import { type Mention, mentionsIn, readMentioned } from "./mentions.ts";

/* Story may still name a thing: if the line says nothing else, if a list goes on from it, or if it is plainly a find. */

const gainsSomething = (read: Read | undefined): boolean =>
  read?.reading.entries.some((entry) => !isLost(entry)) ?? false;

const isPayment = (read: Read | undefined, vocabulary: Vocabulary): boolean =>
  read?.reading.entries.some(
    (entry) => "score" in entry && entry.score === purseOf(vocabulary)?.name && isLost(entry),
  ) ?? false;

/** The thing that ends “I come out of it with a key”, which a list may go on from. */
export function endingThing(words: Words, vocabulary: Vocabulary): Mention | undefined {
  const last = EXPLAINING.has(words.key(0)) ? undefined : mentionsIn(words, vocabulary).at(-1);
  return last?.isNew && last.isLast && !isLosing(leadOf(words, vocabulary).act) ? last : undefined;
}

const CHANGING = idiom`^ ${HERO}? (may|must|can)? (raise|restore|regain|recover|increase|return)`;

const ATTACK_STRENGTH = idiom`attack strength`;
const BY_SOMETHING = idiom`(a|#) point~ | (deduct~|subtract~|reduc~)`;

function reread(
  { words, isJoined, reading }: Read,
  last: Read | undefined,
  next: Read | undefined,
  setting: Setting,
): Reading {
  const { vocabulary, isHurt, isHealingStated } = setting;
  if (!isStory(reading) || EXPLAINING.has(words.key(0))) return reading;
  // A score that is said to change is never only the story.
  const score = scoreAmong(words, vocabulary);
  if (score?.kind === "capped" && words.says(CHANGING))
    return askingInPassing(choiceOf({ score: score.name, by: 0, how: "refill" }), LEFT_OUT);
  if ((score?.kind === "capped" || words.says(ATTACK_STRENGTH)) && words.says(BY_SOMETHING))
    return askingInPassing(
      ...[-1, 1].map((by) =>
        choiceOf(score ? { score: score.name, by } : { score: ATTACK, by, how: "fight" }),
      ),
      LEFT_OUT,
    );
  const ending = endingThing(words, vocabulary);
  if (
    ending &&
    next &&
    !next.isFresh &&
    !leadOf(next.words, vocabulary).act &&
    gainsSomething(next) &&
    !findChange(next.words, vocabulary)?.isLife
  )
    return readGain(ending.words, setting);
  const mentions = mentionsIn(words, vocabulary);
  // “A dagger, and round his neck the Seal”.
  const isInAList =
    isJoined && PREPOSITIONS.has(words.key(0)) && !words.has(SUBJECTS) && gainsSomething(last);
  const find = mentions.find(
    ({ isNew, isPortable, isFood, held }) => isFood || (isNew && isPortable && held.length === 0),
  );
  if ((isInAList && mentions.some(({ isPortable }) => isPortable)) || (find && isPayment(last, vocabulary)))
    return readMentioned(words, setting);
  if (find?.isFood)
    return isHealingStated && !find.isNew
      ? reading
      : askingInPassing(...waysWith(find.words, "Gain", "Lose"), LEFT_OUT);
  return find && !isHurt ? askingInPassing(...waysWith(find.words, "Gain"), LEFT_OUT) : reading;
}

/** Of several clauses that name things, the last tells what came of them. */
function chiefOf(all: Read[], vocabulary: Vocabulary): Read | undefined {
  const mentions = all.map(({ words }) => mentionsIn(words, vocabulary));
  const last = mentions.findLastIndex((some) => some.some(({ isPortable }) => isPortable));
  return all[last] ?? all.find((_, place) => mentions[place]?.length) ?? all[0];
}

export function withMentions(all: Read[], setting: Setting): Read[] {
  const chief = all.every(({ reading }) => isStory(reading)) ? chiefOf(all, setting.vocabulary) : undefined;
  return all.map((read, place) => {
    if (chief) return read === chief ? { ...read, reading: readMentioned(read.words, setting) } : read;
    return { ...read, reading: reread(read, all[place - 1], all[place + 1], setting) };
  });
}

/** Story that runs on is shown as one part. */
export function withStoryJoined(all: Read[], sentence: Words): Read[] {
  const isOnlyStory = (read: Read): boolean => isStory(read.reading) && !read.said && !read.afterword;
  const joined: Read[] = [];
  for (const read of all) {
    const last = joined.at(-1);
    if (last && isOnlyStory(last) && isOnlyStory(read)) {
      const end = sentence.before(read.words).length + read.words.length;
      const words = sentence.slice(sentence.before(last.words).length, end);
      joined[joined.length - 1] = { ...last, words, reading: storyOf(words) };
    } else joined.push(read);
  }
  return joined;
}
