import { type ItemFacts } from "../../item.ts";
import { isPreamble } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import { ADJECTIVES, MEASURES, NUMBERED } from "../english/nouns.ts";
import { bare, beforeBrackets, hasFigure, isDash, isPortable, isSentence } from "../english/phrases.ts";
import { type Token, type Words } from "../english/tokens.ts";
import { isCurt, verbOf } from "../english/verbs.ts";
import {
  ARTICLES,
  COSTING,
  DAMAGE,
  GAINS,
  IN_FULL,
  LOSSES,
  PREPOSITIONS,
  PRONOUNS,
  SUBJECTS,
  TO_HERO,
  unionOf,
  wordSet,
} from "../english/words.ts";
import { asAThing, type Choice } from "../reading.ts";
import { type NamedScore, scoreNamed, scoresLike, thingNamed, type Vocabulary } from "../vocabulary.ts";
import { countIn, howMany } from "./counts.ts";

/* Telling the name of a thing from how many there are. */

interface Named {
  name: Words;
  count: number;
  /** Its number, taken the other way. */
  otherwise: Choice[];
  isDoubtful?: boolean;
}

const ITEM = idiom`^ item _`;
const EACH_OF = wordSet("each copy copies of");

export function nameAndCount(given: Words, vocabulary: Vocabulary): Named {
  const unquoted =
    bare(given).key(0) === "'" && given.key(-1) === "'" ? bare(given).slice(1, -1) : bare(given);
  const words = thingNamed(vocabulary, given)
    ? given
    : unquoted.slice(Number(unquoted.says(ITEM) && !PREPOSITIONS.has(unquoted.key(1))));
  const counted = thingNamed(vocabulary, words) ? undefined : countIn(words);
  if (!counted) return { name: words, count: 1, otherwise: [] };
  const isCount =
    counted.is === "count" ||
    (thingNamed(vocabulary, counted.name) !== undefined &&
      !counted.name.has(NUMBERED) &&
      counted.count.isApart &&
      Number(counted.count.key) <= 20);
  const many = `${counted.name.text} × ${counted.count.key}`;
  if (isCount)
    return {
      name: bare(counted.name.keys.includes("of") ? counted.name.after(EACH_OF) : counted.name),
      count: howMany(counted.count),
      otherwise: [asAThing(words, "Its number is in its name")],
    };
  return {
    name: words,
    count: 1,
    otherwise: [{ label: many, text: many }],
    isDoubtful: counted.is === "either",
  };
}

export function quoted(words: Words): ItemFacts | undefined {
  const [first] = words.tokens;
  const counted = words.length > 1 ? countIn(words) : undefined;
  if (first?.kind !== "quoted" || (words.length > 1 && counted?.name.length !== 1)) return undefined;
  const name = words.slice(0, 1).text.slice(1, -1).trim();
  return { name, count: counted ? howMany(counted.count) : 1, asTyped: true };
}

const LONGEST_NAME = 8;
const OF_SENTENCES = unionOf(
  SUBJECTS,
  TO_HERO,
  wordSet("point points your my if when what = reset either or"),
);
const VERBS_OF_CHANGE = wordSet("restores heals increases reduces costs protects absorbs");
/** These also end names, as “lock picks” does. */
const NOUNS_TOO = wordSet("pick drop leave");
/** “Sanity 55/99”, “everything”, “3 left”, “the item”. */
const NO_NAME = idiom`# (% | / # (lb|lbs)?) $ | ^ (everything|anything|nothing) | _ left $ | ^ (item|items|thing|things|object|objects|healing|weapon|dose|sum|total) $ | ^ (contents|sum|amount|total) _ | (damage|dmg) $`;

function isOutOfPlace(name: Words, at: number): boolean {
  const [last, { kind, key, isApart }, next] = [
    at > 0 ? name.at(at - 1) : undefined,
    name.at(at) as Token,
    name.at(at + 1),
  ];
  if (kind === "dice" || kind === "money") return true;
  if (key === "+") return next?.kind !== "number";
  // A count in the middle of a name, as against a size, a calibre or a key's number.
  if (kind === "number")
    return (
      last !== undefined &&
      isApart &&
      next?.kind === "word" &&
      !MEASURES.has(next.key) &&
      !NUMBERED.has(last.key) &&
      last.key !== "." &&
      (last.kind !== "sign" || isDash(name, at - 1))
    );
  const { base = "", form } = verbOf(key) ?? {};
  const isVerb =
    (isCurt(key) || VERBS_OF_CHANGE.has(key)) &&
    (form === "plain" || form === "third") &&
    !NOUNS_TOO.has(base);
  // Two words may be a “purchase order” or an “HE grenade”.
  return name.length === 2
    ? OF_SENTENCES.has(key) && key !== "he"
    : isVerb || (OF_SENTENCES.has(key) && next?.key !== "(");
}

const isNoNoun = ({ kind, key }: Token): boolean =>
  kind === "number" ||
  kind === "mark" ||
  PRONOUNS.has(key) ||
  ARTICLES.has(key) ||
  IN_FULL.has(key) ||
  ADJECTIVES.has(key) ||
  (isPreamble(key) && (!key.endsWith("ly") || key.length > 7));

/** Whether these words read as something other than a name, and so must not become a row unasked. */
export function isUnlikeAName(words: Words): boolean {
  const name = words.key(-1) === ")" && words.key(0) !== "(" ? beforeBrackets(words) : words;
  return (
    name.tokens.filter(({ kind }) => kind === "word").length > LONGEST_NAME ||
    name.tokens.every(isNoNoun) ||
    name.says(NO_NAME) ||
    (name.length > 1 &&
      name.key(-2) !== "," &&
      /.{3}[^e]ed$/.test(name.key(-1)) &&
      isPortable(name.slice(-2, -1))) ||
    (isSentence(name) && name.key(1) !== "(") ||
    name.keys.some((_, at) => isOutOfPlace(name, at))
  );
}

const UP_OR_DOWN = wordSet("up down");

/** Something like a score's name is never only a name beside a number, or in “Stamina loss”. */
export function isLikeAChange(name: Words, vocabulary: Vocabulary): boolean {
  const each = name.keys.flatMap((key, at) => (key.length > 2 ? name.slice(at, at + 1) : []));
  const isCapped = (score: NamedScore | undefined): boolean => score?.kind === "capped";
  if (UP_OR_DOWN.has(name.key(-1)) && scoreNamed(vocabulary, name.slice(0, -1))) return true;
  if (hasFigure(name))
    return each.some((word) =>
      [scoreNamed(vocabulary, word), ...scoresLike(vocabulary, word)].some(isCapped),
    );
  return (
    [LOSSES, GAINS, COSTING, DAMAGE].some((some) => name.has(some)) &&
    each.some((word) => isCapped(scoreNamed(vocabulary, word)))
  );
}
