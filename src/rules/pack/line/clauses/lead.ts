import { type Act, type Doing, doingAt, isLosing, isPreamble } from "../english/doings.ts";
import { type Idiom, idiom } from "../english/idioms.ts";
import { CONSUMABLES, NUMBERED } from "../english/nouns.ts";
import { afterName, endOfName, isFigure, isRemark, isSentence } from "../english/phrases.ts";
import { type Words } from "../english/tokens.ts";
import { formOf, isCurt, NOTING, type Sense, verbOf } from "../english/verbs.ts";
import {
  ADVERBS,
  ARTICLES,
  CONDITIONS,
  COSTING,
  DEFINITE,
  EDGES,
  HELPING,
  HERO,
  HEROS,
  IN_FULL,
  INDEFINITE,
  OTHERS,
  PARTICLES,
  PEOPLE,
  PLACING,
  PREPOSITIONS,
  TO_HERO,
  TO_OTHERS,
  unionOf,
  wordSet,
} from "../english/words.ts";
import { remembered } from "../remembered.ts";
import { WHEREABOUTS } from "../things/details.ts";
import { foodIn } from "../things/food.ts";
import { listedName } from "../things/headings.ts";
import { nameAndCount } from "../things/names.ts";
import { heldAs, thingNamed, type Vocabulary } from "../vocabulary.ts";

/* The verb or sign that a clause has before a thing. */

export interface Lead {
  act?: Act;
  doing?: Doing;
  /** A sign that stands in place of a verb. */
  sign?: string;
  /** What is gained or lost, and all that follows it. */
  rest: Words;
}

const BEFORE_AN_OBJECT = unionOf(TO_HERO, TO_OTHERS, PARTICLES, wordSet("through : also then only just"));
const BEFORE_A_NAME = unionOf(ARTICLES, IN_FULL, wordSet("any that either half"));

const beginsAName = (words: Words, at = 0): boolean =>
  BEFORE_A_NAME.has(words.key(at)) || isFigure(words, at);

/** Less whoever it is given to: “pay the boatman 6 Nobles”, “bribe the guard with a gem”. */
function withoutTaker(words: Words): Words {
  const end = endOfName(words);
  const isWith = words.key(end) === "with" && !DEFINITE.has(words.key(end + 1));
  const isSecondName = (at: number): boolean =>
    beginsAName(words, at) &&
    words.key(at) !== "that" &&
    words.at(at - 1)?.kind !== "sign" &&
    !beginsAName(words, at - 1) &&
    words.key(at - 1) !== "of";
  const second = words.keys.findIndex(
    (_, at) => at > 0 && at <= end + Number(isWith) && at < words.length - 1 && isSecondName(at),
  );
  const isSomeone =
    !PREPOSITIONS.has(words.key(0)) &&
    !INDEFINITE.has(words.key(0)) &&
    !isFigure(words, 0) &&
    !words.slice(0, second).has(HEROS);
  return second > 0 && isSomeone ? words.slice(second) : words;
}

const WITH_A_TAKER: Sense[] = ["give", "yield", "swap", "sell", "drop", "cost"];
/** “Refill my quiver with”, “a fee of”. */
const BEFORE_THE_THING: Partial<Record<Sense, Idiom>> = {
  heal: idiom`^ ${HEROS} … with`,
  get: idiom`^ ${HEROS} (hands|mitts|paws) on`,
  give: idiom`^ (with | _ ${COSTING} of)`,
};
/** “Erase from your list the rope”. */
const LIST_FIRST = idiom`^ from ${HEROS}`;

const PLACE_FIRST = idiom`^ ${PLACING} ${DEFINITE} _ _? (${INDEFINITE}|#)`;

function objectOf(words: Words, { sense, to }: Doing): Words {
  const after = words.slice(to).after(BEFORE_AN_OBJECT);
  if (sense === "lose" && after.says(LIST_FIRST)) return withoutTaker(after.slice(2));
  // “Find in his pocket a key”.
  const [, placed] = (sense === "get" && after.placeOf(PLACE_FIRST)) || [];
  if (placed) return after.slice(placed - 1);
  const object = WITH_A_TAKER.includes(sense) ? withoutTaker(after) : after;
  const idle = BEFORE_THE_THING[sense];
  return object.slice((idle && object.placeOf(idle)?.[1]) ?? 0);
}

const GETTING = wordSet("got gets");

/** “My sword is broken”, “2 meals eaten”. */
function passiveSubject(words: Words, at: number, doing: Doing, vocabulary: Vocabulary): Words | undefined {
  const subject = words.slice(0, doing.from).trimmed(EDGES).endingBefore(GETTING);
  if (doing.form !== "past" || doing.isHeros || subject.has(PEOPLE)) return undefined;
  // “The crate is packed with straw” moves no crate.
  if (doing.isPassive) return words.key(at + 1) === "with" && !isLosing(doing.act) ? undefined : subject;
  const isLast =
    words.slice(at + 1).after(BEFORE_AN_OBJECT).length === 0 ||
    (isLosing(doing.act) && PLACING.has(words.key(at + 1)));
  const isHeld =
    foodIn(subject, vocabulary) || heldAs(vocabulary, nameAndCount(subject, vocabulary).name).length > 0;
  return isLast && (isHeld || (isCurt(words.key(at)) && !isLosing(doing.act))) ? subject : undefined;
}

const NO_OBJECT = idiom`^ ($ | of | that (${BEFORE_A_NAME}|${PEOPLE}|#))`;

/** Whether what follows the verb is no thing: “find that he has gone”, “have lost”, “leaves you dazed”. */
function leadsToNoThing(
  words: Words,
  at: number,
  { sense, act, base, to }: Doing,
  rest: Words,
  vocabulary: Vocabulary,
): boolean {
  if (rest.says(NO_OBJECT) || (HELPING.has(words.key(at)) && rest.key(0) === "to")) return true;
  if (sense === "be") return act === "set";
  if (sense === "remain") return words.key(to - 1) !== "with" && !foodIn(rest, vocabulary);
  if (beginsAName(rest)) return false;
  if (base === "leave") return TO_HERO.has(words.key(at + 1));
  return (
    sense === "have" &&
    rest
      .after(ADVERBS)
      .keys.slice(0, 2)
      .some((key) => formOf(key) || isPreamble(key) || key.endsWith("ed"))
  );
}

/** After a name: “the chest holds a key”, but not “lock pick 2”, “a jar filled with ants” or “a flask for carrying oil”. */
function isVerbAfterWords(words: Words, at: number, doing: Doing, rest: Words, isLed: boolean): boolean {
  const [last, { form, from, to, isHeros }] = [words.keyBefore(at), doing];
  if ((ARTICLES.has(last) || last === "of") && form !== "going") return false;
  const isPurpose = last === "to" || (form === "going" && PREPOSITIONS.has(last));
  if (isPurpose && at > 1 && from > 0) return isSentence(words.slice(0, at));
  // “If using a sword” moves nothing.
  if (CONDITIONS.has(words.keyBefore(from)) && from > 1) return false;
  if (from < at || isHeros || OTHERS.has(last) || (doing.sense === "use" && HERO.has(words.key(0))))
    return true;
  if (doing.sense === "have" && form === "third" && DEFINITE.has(words.key(0))) return true;
  if (form === "past" && words.key(to - 1) === "with") return DEFINITE.has(words.key(0));
  return isLed && form !== "going" && (form !== "plain" || !isFigure(rest, 0) || last.endsWith("s"));
}

/** Before a name, these are likelier to be a part of it. */
const ADJECTIVES_TOO =
  wordSet(`lost stolen used spent chosen discarded abandoned pick picks drops left written marked
  packed bagged netted spotted scored noted hired`);
const NEVER_CURT = wordSet("broken ruined shattered smashed pocket");

/** With no word between it and the name: “found rope”, but not “throwing knife” or “Lost Amulet”. */
function isVerbBeforeName(
  key: string,
  { form, sense, act }: Doing,
  rest: Words,
  vocabulary: Vocabulary,
): boolean {
  if (PREPOSITIONS.has(rest.key(0))) return NOTING.has(key);
  if (NOTING.has(key) && rest.key(0) === "codeword") return true;
  const { name } = nameAndCount(rest, vocabulary);
  const isHeld = heldAs(vocabulary, name).length > 0 || foodIn(rest, vocabulary) !== undefined;
  const isKnown =
    isHeld || thingNamed(vocabulary, name) !== undefined || listedName(rest, vocabulary) !== undefined;
  if (isCurt(key) || (form === "past" && (sense === "get" || sense === "steal")))
    return isKnown || !ADJECTIVES_TOO.has(key);
  if (afterName(rest).says(WHEREABOUTS)) return form !== "going";
  if (form === "going" || NEVER_CURT.has(key)) return false;
  if (sense === "use" && key !== "fire")
    return isKnown || (verbOf(key)?.base === "drink" && rest.has(CONSUMABLES));
  return isLosing(act) ? isHeld : isKnown;
}

/** What is done to, if the word at this place is a verb that moves a thing. */
function movedAt(words: Words, at: number, doing: Doing, vocabulary: Vocabulary): Words | undefined {
  const rest = objectOf(words, doing);
  if (NUMBERED.has(words.key(at)) || leadsToNoThing(words, at, doing, rest, vocabulary)) return undefined;
  const isLed =
    doing.to > at + 1 || BEFORE_AN_OBJECT.has(words.key(at + 1)) || (beginsAName(rest) && rest.length > 1);
  const isVerb =
    at > 0
      ? isVerbAfterWords(words, at, doing, rest, isLed)
      : isLed || isVerbBeforeName(words.key(0), doing, rest, vocabulary);
  return isVerb ? rest : undefined;
}

/** What is said of a thing has verbs of its own. In “all that you find” and “find that”, no thing has been named. */
function isAboutAThing(words: Words, at: number): boolean {
  const [last, key] = [words.keyBefore(at), words.key(at)];
  return (
    at > 0 && isRemark(words, at) && key !== "(" && !(key === "that" && (formOf(last) || IN_FULL.has(last)))
  );
}

export const leadOf = remembered(findLead);

function findLead(words: Words, vocabulary: Vocabulary): Lead {
  if (words.length < 2 || thingNamed(vocabulary, words)) return { rest: words };
  if (words.at(0)?.kind === "sign") return { sign: words.key(0), rest: words.slice(1) };
  let depth = 0;
  for (const [at, key] of words.keys.entries()) {
    depth += Number(key === "(") - Number(key === ")");
    if (depth !== 0) continue;
    if (isAboutAThing(words, at)) break;
    const doing = doingAt(words, at);
    if (!doing || doing.isDenied || doing.act === "rise" || doing.act === "fall") continue;
    const rest = passiveSubject(words, at, doing, vocabulary) ?? movedAt(words, at, doing, vocabulary);
    if (rest?.length) return { act: doing.act, doing, rest };
  }
  return { rest: words };
}
