import { sameName } from "../../../words.ts";
import { type Doing, doingAt, isPreamble } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import { CURRENCIES, NUMBERED } from "../english/nouns.ts";
import { isFigure, isPortable } from "../english/phrases.ts";
import { type Token, type Words } from "../english/tokens.ts";
import { formOf, type Sense } from "../english/verbs.ts";
import {
  ATTACK_WORDS,
  DAMAGE,
  EXPLAINING,
  FILLERS,
  HERO,
  IN_FULL,
  INITIAL,
  LOSSES,
  PARTICLES,
  PEOPLE,
  PREPOSITIONS,
  TO_HERO,
  unionOf,
  wordSet,
} from "../english/words.ts";
import {
  type NamedScore,
  purseOf,
  scoreNamed,
  scoresLike,
  thingNamed,
  type Vocabulary,
} from "../vocabulary.ts";

/* The words that a change to a score is made of. */

export type Role = "amount" | "sign" | "verb" | "score" | "damage" | "filler";

export interface Part {
  role: Role;
  from: number;
  to: number;
  /** None for fight rolls. */
  scores?: NamedScore[];
  isSure?: boolean;
  doing?: Doing;
}

/** A word, with the parts of the change that come before it. */
interface Place {
  words: Words;
  from: number;
  parts: Part[];
  vocabulary: Vocabulary;
}

export const hasRole = (parts: Part[], role: Role): boolean => parts.some((part) => part.role === role);

const lastRole = (parts: Part[]): Role | undefined => parts.findLast(({ role }) => role !== "filler")?.role;

const isAfterFigure = ({ parts }: Place): boolean =>
  parts.at(-1)?.role === "amount" && !hasRole(parts, "score");

const IDLE = unionOf(
  FILLERS,
  INITIAL,
  IN_FULL,
  HERO,
  TO_HERO,
  LOSSES,
  wordSet("current remaining bonus and x × him last"),
);
const SMALL_WORDS = unionOf(PREPOSITIONS, PEOPLE, EXPLAINING, wordSet("or"));
const LONGEST_NAME = 3;

function scoreAt(
  place: Place,
  isSure: boolean,
  find: (name: Words, place: Place) => NamedScore[] | undefined,
): Part | undefined {
  const { words, from } = place;
  if (words.at(from)?.kind !== "word") return undefined;
  for (let to = Math.min(words.length, from + LONGEST_NAME); to > from; to--) {
    const scores = find(words.slice(from, to), place);
    if (scores) return { role: "score", from, to, scores, isSure };
  }
  return undefined;
}

/** “Attack”, “hit” and “AS” are fight rolls only beside their figure. */
function isAttack(name: Words, { words, from, parts }: Place): boolean {
  if (!ATTACK_WORDS.includes(name.keys.join(" "))) return false;
  const next = words.at(from + 1);
  const hasFigureBefore =
    lastRole(parts) === "amount" && !hasRole(parts, "score") && !hasRole(parts, "damage");
  if (name.key(0) === "as")
    return hasFigureBefore
      ? next?.kind !== "word" || hasRole(parts, "sign")
      : from === 0 && next?.kind === "sign";
  return (
    name.length > 1 ||
    hasFigureBefore ||
    (name.key(0) === "attack" && (next?.kind === "sign" || next?.key === "by"))
  );
}

/** One letter will do against a signed figure: “+4 E”. */
function scoresByInitial({ words, from, parts, vocabulary }: Place): NamedScore[] {
  const [key, next] = [words.key(from), words.at(from + 1)];
  const isSigned =
    parts.at(-1)?.role === "amount" ? parts.at(-2)?.role === "sign" : next?.kind === "sign" && !next.isApart;
  return isSigned && key.length === 1 && !IDLE.has(key)
    ? vocabulary.scores.filter(({ name }) => name.toLowerCase().startsWith(key))
    : [];
}

function exactly(name: Words, place: Place): NamedScore[] | undefined {
  const { words, from, vocabulary } = place;
  const key = name.key(0);
  if (isAttack(name, place)) return [];
  // In “drink 1 water”, the score's other name is the verb.
  if (formOf(key) && isFigure(words, from + 1) && scoreNamed(vocabulary, words.slice(from + 2, from + 3)))
    return undefined;
  // “All his gold (30 pieces)”.
  const isCoins =
    name.length === 1 && key === "pieces" && isAfterFigure(place) && words.slice(0, from).has(CURRENCIES);
  const named = isCoins ? purseOf(vocabulary) : scoreNamed(vocabulary, name);
  // A small word is no short form, though a book may have a score called Rating.
  const isSmall = IDLE.has(key) || isPreamble(key) || SMALL_WORDS.has(key);
  if (
    named &&
    (!isSmall ||
      (sameName(named.name, name.text) &&
        words.key(from + 1) !== "of" &&
        !(SMALL_WORDS.has(key) && words.at(from + 1)?.kind === "word")))
  )
    return [named];
  const begun = name.length === 1 ? scoresByInitial(place) : [];
  return begun.length === 1 ? begun : undefined;
}

function nearly(name: Words, { words, parts, vocabulary }: Place): NamedScore[] | undefined {
  const isDollars = parts.some(({ from }) => words.at(from)?.kind === "money");
  const scores = SMALL_WORDS.has(name.key(0)) || isDollars ? [] : scoresLike(vocabulary, name);
  return scores.length > 0 && !thingNamed(vocabulary, name) ? scores : undefined;
}

const OF_THINGS: Sense[] = ["get", "have", "put", "use", "steal", "swap", "sell", "buy"];
const AFTER_A_SCORE = wordSet("up down gain boost join joins die dies desert deserts");

/** A verb of change, and not the “pick” of “lock pick”, the “bags” of “2 gold bags” or the “leaves” of “bay leaves (”. */
function verbAt({ words, from, parts }: Place): Part | undefined {
  const [key, doing] = [words.key(from), doingAt(words, from)];
  if (!doing || NUMBERED.has(key)) return undefined;
  const isOfAName =
    (from > 0 || isPortable(words.slice(0, 1))) &&
    /^[(:]$/.test(words.key(from + 1)) &&
    !lastRole(parts) &&
    doing.sense !== "cost";
  // In “use up”, the verb says which way.
  const isParticle = PARTICLES.has(key) && /^(use|eat|give|cost)$/.test(parts.at(-1)?.doing?.sense ?? "");
  const isOfChange = !OF_THINGS.includes(doing.sense) || doing.base === "add" || doing.base === "gain";
  const isVerb =
    doing.form === "past" ||
    (hasRole(parts, "score") && hasRole(parts, "amount")
      ? AFTER_A_SCORE.has(key)
      : isOfChange || doing.isHeros);
  return isVerb && !isOfAName && !isParticle ? { role: "verb", from, to: from + 1, doing } : undefined;
}

const UNIT_OF_A_SCORE = idiom`^ (xp | _ (point|points|pts|piece|pieces|coin|coins))`;
const OTHER_METALS = wordSet("silver copper bronze platinum");

/** The words between a figure and its score in “one shiny new Luck point”. */
function adjectivesAt({ words, from, parts, vocabulary }: Place): Part | undefined {
  const isScoreAt = (at: number): unknown =>
    words.slice(at).says(UNIT_OF_A_SCORE) && scoreNamed(vocabulary, words.slice(at, at + 1));
  const to =
    lastRole(parts) === "amount" && !hasRole(parts, "score")
      ? [from + 1, from + 2].find(isScoreAt)
      : undefined;
  const between = words.slice(from, to ?? from).tokens;
  const isAdjectives = between.every(
    ({ kind, key }) => kind === "word" && !PREPOSITIONS.has(key) && !OTHER_METALS.has(key),
  );
  return to && isAdjectives ? { role: "filler", from, to } : undefined;
}

const ON_TO_A_FIGURE = idiom`^ (by|to|at|up|down|<) _? _? #`;

/** The words between a score and its figure in “my Luck creeps up by one” and “my Luck is now a feeble 3”. */
function unknownVerbAt({ words, from, parts }: Place): Part | undefined {
  const isOpen = parts.some(({ role, isSure }) => role === "score" && isSure) && !hasRole(parts, "amount");
  const isVerb =
    words.at(from)?.kind === "word" && (/(s|ed|ing|en)$/.test(words.key(from)) || hasRole(parts, "verb"));
  const leadsOn = (at: number): boolean =>
    words.slice(at).says(ON_TO_A_FIGURE) || (parts.at(-1)?.role === "filler" && isFigure(words, at));
  const to = isOpen && isVerb ? [from + 1, from + 2, from + 3].find(leadsOn) : undefined;
  return to && !isPortable(words.slice(from, to)) ? { role: "filler", from, to } : undefined;
}

/** The comma of “Skill, Luck”, the dash of “- lose 2” and the “but” of “all but”. */
function isIdleLink({ words, from, parts, vocabulary }: Place): boolean {
  const [key, next] = [words.key(from), words.slice(from + 1, from + 2)];
  if (key === "-") return formOf(next.key(0)) !== undefined && !scoreNamed(vocabulary, next);
  if (key === "save") return lastRole(parts) === "score" && isFigure(next, 0);
  return key === "but"
    ? words.keyBefore(from) === "all"
    : (key === "," || key === "&") && lastRole(parts) === "score";
}

/** What the word at this place could be in a change that has these parts so far. */
export function partAt(place: Place): Part | undefined {
  const { words, from } = place;
  const { kind, key, isApart } = words.at(from) as Token;
  const one = (role: Role, holds: boolean): Part | undefined =>
    holds ? { role, from, to: from + 1 } : undefined;
  const isCalibre = words.keyBefore(from) === "." && !isApart;
  return (
    one("filler", isIdleLink(place)) ??
    one("sign", kind === "sign") ??
    one("amount", isFigure(words, from) && !isCalibre) ??
    scoreAt(place, true, exactly) ??
    one("damage", DAMAGE.has(key)) ??
    verbAt(place) ??
    one("filler", IDLE.has(key) || isPreamble(key)) ??
    adjectivesAt(place) ??
    scoreAt(place, false, nearly) ??
    unknownVerbAt(place)
  );
}
