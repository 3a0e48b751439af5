import { type ItemFacts } from "../../item.ts";
import { leadOf } from "../clauses/lead.ts";
import { isLosing } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import {
  beforeBrackets,
  endOfName,
  isFigure,
  isPortable,
  isThinglike,
  nameAtStart,
} from "../english/phrases.ts";
import { Words } from "../english/tokens.ts";
import { NOTING } from "../english/verbs.ts";
import {
  ARTICLES,
  EDGES,
  ENOUGH,
  HEROS,
  INDEFINITE,
  NEGATIONS,
  PREPOSITIONS,
  unionOf,
  wordSet,
} from "../english/words.ts";
import { asAThing, askingInPassing, type Choice, LEFT_OUT, type Reading, type Setting } from "../reading.ts";
import { headingAmong } from "../things/details.ts";
import { foodIn } from "../things/food.ts";
import { readGain } from "../things/gains.ts";
import { askingWhich, heldOfKind, lossOf, readLoss } from "../things/losses.ts";
import { nameAndCount } from "../things/names.ts";
import { heldAs, namesAScore, thingNamed, type Vocabulary } from "../vocabulary.ts";

/* The things that a sentence speaks of, when its verb does not say what becomes of them. */

export interface Mention {
  /** Its name, and all that follows. */
  words: Words;
  held: ItemFacts[];
  /** It is something that adventurers carry or that the book knows, and does not only say where, as “in the box” does. */
  isPortable: boolean;
  isFood: boolean;
  /** It has “a” or a count before it, as a thing does that is first met. */
  isNew: boolean;
  isOwn: boolean;
  isLast: boolean;
  /** It is what comes out of somewhere, as in “prise the eye from the idol”. */
  isTaken: boolean;
}

const SOMEWHERE = idiom`(in|into|inside|within|on|onto|from|at|under|beneath|behind|beside|near|by|through|round|around|out of) $`;
const THE_PACK = idiom`^ ${HEROS} _? (pack|backpack|bag|belt|pouch|pocket)`;
const OUT_OF_SOMEWHERE = idiom`^ (from|out of) ${ARTICLES}`;
const LONGEST_NAME = 4;

/** How many words the name at this place has, if there is one. */
function nameAt(words: Words, at: number, vocabulary: Vocabulary): number | undefined {
  const [rest, key] = [words.slice(at), words.key(at)];
  if (ENOUGH.has(key) && foodIn(rest, vocabulary)) return rest.length;
  const isSubject =
    at === 0 && isPortable(nameAtStart(rest).slice(-1)) && !/(ing|ed)$/.test(key) && !NOTING.has(key);
  if (ARTICLES.has(key) || (key === "that" && !ARTICLES.has(rest.key(1))) || isFigure(rest, 0) || isSubject)
    return isThinglike(rest) && !(rest.says(THE_PACK) && words.slice(0, at).says(SOMEWHERE))
      ? endOfName(rest)
      : undefined;
  const sizes = Array.from({ length: Math.min(LONGEST_NAME, rest.length) }, (_, less) => less + 1);
  return rest.at(0)?.kind === "word" && !PREPOSITIONS.has(key)
    ? sizes.findLast((size) => thingNamed(vocabulary, rest.slice(0, size)))
    : undefined;
}

function isNoThing(words: Words, vocabulary: Vocabulary): boolean {
  const { name } = nameAndCount(words, vocabulary);
  const isAHeading = name.keys.includes("item") && headingAmong(name, vocabulary) !== undefined;
  return (
    isAHeading ||
    (!thingNamed(vocabulary, name) &&
      (namesAScore(name, vocabulary) || (name.length === 1 && isFigure(name, 0))))
  );
}

export function mentionsIn(given: Words, vocabulary: Vocabulary): Mention[] {
  const mentions: Mention[] = [];
  for (let at = 0; at < beforeBrackets(given).length; at++) {
    const size = nameAt(given, at, vocabulary);
    if (!size || isNoThing(given.slice(at, at + size), vocabulary)) continue;
    const [before, words, after] = [given.slice(0, at), given.slice(at), given.slice(at + size)];
    const { name } = nameAndCount(words.slice(0, size), vocabulary);
    mentions.push({
      words: size === endOfName(words) ? words : words.slice(0, size),
      held: heldAs(vocabulary, name),
      isPortable: (thingNamed(vocabulary, name) !== undefined || isPortable(name)) && !before.says(SOMEWHERE),
      isFood: foodIn(name, vocabulary) !== undefined,
      isNew: INDEFINITE.has(words.key(0)) || isFigure(words, 0),
      isOwn: words.slice(0, Math.min(3, size)).has(HEROS),
      isLast: after.after(EDGES).length === 0,
      isTaken: at > 0 && !before.has(PREPOSITIONS) && after.says(OUT_OF_SOMEWHERE),
    });
    at += size - 1;
  }
  return mentions;
}

/** Those that any one word could be, as “the saw-cord” could be the Saw. */
const heldByAWord = ({ keys }: Words, vocabulary: Vocabulary): ItemFacts[] =>
  keys
    .flatMap((key) => key.split("-"))
    .flatMap((key) =>
      key.length > 2 && !ARTICLES.has(key) && !PREPOSITIONS.has(key)
        ? heldAs(vocabulary, new Words(key))
        : [],
    );

const A_KIND = idiom`weapon~ | _ item~`;

/** “The Key is gone (erase it)” loses whichever held thing it names, or else one of the kind that it names. */
export function readMentionedLoss(words: Words, afterword: Words, { vocabulary }: Setting): Reading {
  const named = [
    ...mentionsIn(words, vocabulary).flatMap(({ held }) => held),
    ...heldByAWord(words, vocabulary),
  ];
  const [kind] = [afterword, words].flatMap((some) =>
    some.says(A_KIND) ? some.slice(...(some.placeOf(A_KIND) as [number, number])) : [],
  );
  const held = named.length > 0 ? [...new Set(named)] : ((kind && heldOfKind(kind, vocabulary)) ?? []);
  const losses = held.map((item) => lossOf(item, 1));
  return losses.length === 1 ? { entries: losses, choices: [LEFT_OUT] } : askingWhich(losses);
}

/** Those that the sentence could be about. A thing that is first met is likelier than one that is not, unless that is held. */
function likeliest(all: Mention[], isKept: boolean): Mention[] {
  const hasNew = all.some(({ isNew }) => isNew);
  const isLikely = ({ isPortable, isTaken, isFood, isNew, isOwn, held }: Mention): boolean =>
    isFood || ((isPortable || isTaken) && (held.length > 0 || (!isOwn && (isNew || !hasNew))));
  const ranks = [
    all.filter(isLikely),
    ...(isKept ? [all.filter(({ isNew }) => isNew), all.slice(0, 1)] : []),
  ];
  return ranks.find(({ length }) => length > 0) ?? [];
}

const HEDGING = unionOf(NEGATIONS, wordSet("no half"));
const MOST_OFFERED = 3;

/**
 * A line that is all story was still typed for something. Its one thing is gained if it is not held, and lost if
 * it is spoken of as the hero's. `isKept` if the line goes on to say that it is gained.
 */
export function readMentioned(words: Words, setting: Setting, isKept = false): Reading {
  const all = mentionsIn(words, setting.vocabulary);
  const [mention, another] = likeliest(all, isKept);
  if (mention && !another && (isKept || !words.has(HEDGING))) {
    const { isFood, isOwn, isNew, held } = mention;
    const { act } = leadOf(words, setting.vocabulary);
    const isNoLoss = held.length === 0 && (!isFood || ENOUGH.has(mention.words.key(0))) && !isLosing(act);
    if (isKept || isNoLoss) return readGain(mention.words, { ...setting, isTold: true });
    if (act !== "gain" && (isFood ? isOwn : held.length > 0 && (isOwn || !isNew)))
      return readLoss(mention.words, setting);
  }
  const waysFor = ({ words: said, held, isFood }: Mention): Choice[] =>
    [...(held.length > 0 || isFood ? ["Lose"] : []), "Gain"]
      .map((way) => `${way} ${nameAtStart(said).text}`)
      .map((text) => ({ label: text, text }));
  return askingInPassing(...all.slice(0, MOST_OFFERED).flatMap(waysFor), asAThing(words), LEFT_OUT);
}
