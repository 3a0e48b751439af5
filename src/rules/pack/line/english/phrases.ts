import { idiom } from "./idioms.ts";
import { ADJECTIVES, ASIDE_ADJECTIVES, FINDS, GEAR, HAZARDS, NOT_THINGS, SERVICES } from "./nouns.ts";
import { Words } from "./tokens.ts";
import { formOf } from "./verbs.ts";
import {
  ADVERBS,
  ARTICLES,
  AUXILIARIES,
  DEFINITE,
  EXPLAINING,
  HEROS,
  IN_FULL,
  PEOPLE,
  PLACING,
  PREPOSITIONS,
  RELATIVES,
  TIMES,
  TO_HERO,
  unionOf,
  wordSet,
} from "./words.ts";

/* Telling where a name ends and a sentence begins, by the small words and the endings of the rest. */

const JOINING = unionOf(PREPOSITIONS, EXPLAINING, RELATIVES);
const LEADING = unionOf(ARTICLES, ASIDE_ADJECTIVES, wordSet("that both also just only yet even"));
const TRAILING = wordSet(
  "here there too again also later instead now away anyway though nearby next back up down each apiece",
);

const MANNERS = wordSet("safely carefully securely quickly gratefully firmly automatically");

export const isFigure = (words: Words, at: number): boolean =>
  /^(number|dice|money)$/.test(words.at(at)?.kind ?? "");

export const hasFigure = (words: Words): boolean => words.keys.some((_, at) => isFigure(words, at));

/** Less “a”, “your trusty” and the like, unless that is all there is. */
export const bare = (words: Words): Words => (words.after(LEADING).length > 0 ? words.after(LEADING) : words);

export const beforeBrackets = (words: Words): Words =>
  words.keys.includes("(") ? words.slice(0, words.keys.indexOf("(")) : words;

export const outsideBrackets = (words: Words): Words =>
  new Words(
    words.line,
    words.tokens.filter((_, at) => !isInBrackets(words.slice(0, at + 1)) && words.key(at) !== ")"),
  );

/** Whether a bracket is still open after these words. */
export const isInBrackets = ({ keys }: Words): boolean => keys.lastIndexOf("(") > keys.lastIndexOf(")");

const endsInEd = (key: string): boolean => /^.{3,}[^e]ed$/.test(key);

const THINGS_IN_ING =
  wordSet(`earring stocking herring painting drawing carving blessing shilling clothing pudding
  spring string sling thing nothing something anything everything`);

export const endsInIng = (key: string): boolean => /^.{2,}ing$/.test(key) && !THINGS_IN_ING.has(key);

export const isAdjective = (key: string): boolean =>
  ADJECTIVES.has(key) || endsInEd(key) || /^.{3,}(ous|ful|less|ish|ical|looking|-like)$/.test(key);

const PARTICIPLES = wordSet(
  "used worn slung hung held made set hidden stuck written kept left found bound sewn woven",
);

/** “Covered in”, “showing the”. */
export function isParticiple(words: Words, at: number): boolean {
  const [key, next] = [words.key(at), words.key(at + 1)];
  if (LEADING.has(words.keyBefore(at))) return false;
  if (next === "of") return key === "made" || key === "composed";
  if (PREPOSITIONS.has(next)) return endsInIng(key) || endsInEd(key) || PARTICIPLES.has(key);
  return (
    endsInIng(key) && (ARTICLES.has(next) || PEOPLE.has(next) || next === "what" || isFigure(words, at + 1))
  );
}

const BEFORE_ARTICLES = unionOf(
  JOINING,
  IN_FULL,
  ARTICLES,
  TIMES,
  wordSet("and & or half just only such quite yet"),
);
const ALSO_THINGS = wordSet("can will might");

/** “A can of oil” has none. */
function isAuxiliary(words: Words, at: number): boolean {
  const isThing = /^(of|opener|[(,]|)$/.test(words.key(at + 1)) || BEFORE_ARTICLES.has(words.keyBefore(at));
  return AUXILIARIES.has(words.key(at)) && !(ALSO_THINGS.has(words.key(at)) && isThing);
}

/** An article just after another word shows that word to be a verb. */
const isAfterAVerb = (words: Words, at: number): boolean =>
  at > 0 &&
  at < words.length - 1 &&
  ARTICLES.has(words.key(at)) &&
  words.at(at - 1)?.kind === "word" &&
  !BEFORE_ARTICLES.has(words.key(at - 1));

/** These are seldom a name's plural. */
const HAPPENINGS =
  wordSet(`goes went comes came falls fell turns turned breaks broke snaps shatters smashes crumbles
  vanishes disappears melts sinks burns dies joins hurts hits lies seems looks gone hangs counts`);

const HIGH_EXPLOSIVE = idiom`^ #? he _ $`;

/** An “HE grenade” is nobody's. */
const isPerson = (words: Words, at: number): boolean =>
  PEOPLE.has(words.key(at)) &&
  !(words.key(at) === "he" && words.says(HIGH_EXPLOSIVE) && isPortable(words.slice(-1)));

const isOfASentence = (words: Words, at: number): boolean =>
  isPerson(words, at) ||
  (at > 0 && HAPPENINGS.has(words.key(at))) ||
  isAuxiliary(words, at) ||
  isAfterAVerb(words, at);

export const isDash = (words: Words, at: number): boolean =>
  words.key(at) === "-" && words.at(at)?.isApart === true && words.at(at + 1)?.isApart === true;

/** The first word of “a clear, scented liquid” is an adjective by where it stands. */
function followsAnUnknownAdjective(words: Words, at: number): boolean {
  const [last, key] = [words.keyBefore(at), words.key(at)];
  if (!ARTICLES.has(words.keyBefore(at - 1)) || isPortable(words.slice(at - 1, at))) return false;
  const looksLikeOne = /(y|ent|ive)$/.test(last) && words.at(at + 2)?.kind === "word";
  return (key === "," && isAdjective(words.key(at + 1))) || (/^(,|and)$/.test(key) && looksLikeOne);
}

/** “A pale, oily liquid” is one thing, and “a Ring of Light, rope” two. */
export function isBetweenAdjectives(words: Words, at: number): boolean {
  const next = words.at(at + 1);
  if (next?.kind !== "word" || !(isAdjective(words.keyBefore(at)) || followsAnUnknownAdjective(words, at)))
    return false;
  if (ARTICLES.has(next.key) || PEOPLE.has(next.key) || /plain|third/.test(formOf(next.key) ?? ""))
    return false;
  const opening = words.keyBefore(at - (isAdjective(words.keyBefore(at - 1)) ? 2 : 1));
  if (opening === "of" || opening === "containing") return /(y|ed|ing|ous)$/.test(next.key);
  return ARTICLES.has(opening) || (at === 1 && isAdjective(next.key) && words.at(at + 2)?.kind === "word");
}

const ABBREVIATIONS = wordSet("no st mr dr ft lb oz pr conc");
export const THE_SAME = wordSet("this it these they each");

/** Whether more is said of a thing from here on. */
export function isRemark(words: Words, at: number): boolean {
  const [last, key] = [words.keyBefore(at), words.key(at)];
  if (key === ".")
    return words.at(at + 1)?.isApart !== false && !ABBREVIATIONS.has(last) && !/^\p{L}$/u.test(last);
  if (key === ",") return !isBetweenAdjectives(words, at);
  return (
    /^[([:;!?]$/.test(key) || isDash(words, at) || RELATIVES.has(key) || (last === ")" && THE_SAME.has(key))
  );
}

function isAfterAName(words: Words, at: number): boolean {
  const [key, next] = [words.key(at), words.at(at + 1)];
  // A “9mm round” is a thing, and “round the neck” a place.
  if (key === "round") return DEFINITE.has(next?.key ?? "");
  if (JOINING.has(key) && !RELATIVES.has(key)) return key !== "of" && words.keyBefore(at) !== "of";
  const endsHere =
    next?.kind !== "word" || TRAILING.has(next.key) || (JOINING.has(next.key) && next.key !== "of");
  if (endsHere && (TRAILING.has(key) || MANNERS.has(key))) return true;
  return isRemark(words, at) || isParticiple(words, at) || isOfASentence(words, at);
}

/** Where the name that these words begin with ends. */
export function endOfName(words: Words): number {
  const start = words.length - bare(words).length;
  const end = words.keys.findIndex((_, at) => at > start && isAfterAName(words, at));
  return end < 0 ? words.length : end - Number(words.key(end - 1) === "of");
}

export const nameAtStart = (words: Words): Words => words.slice(0, endOfName(words));
export const afterName = (words: Words): Words => words.slice(endOfName(words));

const IRREGULAR_PASTS =
  wordSet(`slept fell struck caught thrown went came ran sat stood drew swam rode met saw fought
  flew hid lay led shot stung bitten hit hurt cut burnt beaten`);
const isPast = (key: string): boolean =>
  endsInEd(key) || IRREGULAR_PASTS.has(key) || /^(dead|died)$/.test(key);

/** “Teleported”, “ran away”, “rifle jammed”. */
export const isDeed = (words: Words): boolean =>
  isPast(words.key(-1)) || (isPast(words.key(0)) && words.slice(1).after(ADVERBS).length === 0);

const STORY_OPENING = idiom`^ (${IRREGULAR_PASTS} ${PREPOSITIONS} | (suffers|casts|casting) _ | cast _ $ | ${IRREGULAR_PASTS} (once|twice|again) $ | (slept|hit|stung|bitten) $)`;
const ONE_OF_THEM = idiom`^ (a|an|each) _ _`;
const WITH_A_PARTICLE = idiom`^ (out|up|off) (${ARTICLES}|that) _`;
/** “The arrow thuds into your arm”. */
const DONE_TO_HERO = idiom`^ the _ … (~s|~ed) ${PREPOSITIONS} … (${HEROS}|${TO_HERO})`;

const beginsWithALink = (words: Words): boolean =>
  JOINING.has(words.key(0)) && !/^(round|that)$/.test(words.key(0));

/** “The clerk at the gate hands me”, but not “a map for me” or “a ring that hides me”. */
function isDoneToHero(words: Words): boolean {
  const at = words.keys.findIndex((key, place) => TO_HERO.has(key) || isRemark(words, place));
  return (
    TO_HERO.has(words.key(at)) &&
    at > 0 &&
    !PREPOSITIONS.has(words.keyBefore(at)) &&
    words.keyBefore(at - 1) !== "to" &&
    !endsInIng(words.keyBefore(at))
  );
}

/** Whether it has a verb of its own, or is no more than a name and what is said of it. */
export function isSentence(words: Words): boolean {
  const end = endOfName(words);
  if (isOfASentence(words, 0) || (beginsWithALink(words) && words.length > 1)) return true;
  // In “a pain lances through”, what looks like a plural is a verb.
  const isOne = words.says(ONE_OF_THEM) && !words.keys.includes("few");
  if (isOne && PLACING.has(words.key(end)) && /[^sui']s$/.test(headOf(words))) return true;
  if (isParticiple(words, 0) || words.says(STORY_OPENING) || isDoneToHero(words)) return true;
  return (
    isOfASentence(words, end) ||
    words.slice(end).says(WITH_A_PARTICLE) ||
    (words.says(DONE_TO_HERO) && /(s|ed)$/.test(words.key(end - 1)))
  );
}

/** The word that says what it is: the “jar” of “a small jar of ointment”. */
export function headOf(words: Words): string {
  const name = bare(nameAtStart(words));
  return name.key(name.keys.indexOf("of") > 0 ? name.keys.indexOf("of") - 1 : -1);
}

export const isGear = (name: Words): boolean => name.has(GEAR);

/** Whether it is something that adventurers often carry. */
export const isPortable = ({ keys }: Words): boolean =>
  keys.some((key) =>
    [key, key.replace(/s$/, ""), key.replace(/es$/, ""), key.replace(/ies$/, "y")].some(
      (one) => GEAR.has(one) || FINDS.has(one),
    ),
  );

/** “A night's lodging” leaves nothing to carry, and a “potion of healing” does. */
export const isService = (words: Words): boolean =>
  nameAtStart(words).has(SERVICES) && (SERVICES.has(headOf(words)) || !GEAR.has(headOf(words)));

const TROPHY = idiom`(head|hand|eye|heart) $`;
/** “A lock of hair” is a thing, though a lock is not. */
const PART_OF_A_THING = idiom`(head|hand|lock|one|lot|round|bit|eye|heart|feet) of`;

/** Whether these words, as what a verb is done to, could be something to carry. */
export function isThinglike(words: Words): boolean {
  const [name, head] = [bare(nameAtStart(words)), headOf(words)];
  if (words.length === 0 || isOfASentence(words, 0) || beginsWithALink(words)) return false;
  if (LEADING.has(head) || TRAILING.has(head) || endsInEd(head) || head === "%") return false;
  // “The troll's head”.
  if (!NOT_THINGS.has(head) || (name.key(-2).endsWith("'s") && name.says(TROPHY))) return true;
  return name.keys.includes("of")
    ? name.says(PART_OF_A_THING) && !name.has(HAZARDS)
    : isPortable(name) && !HAZARDS.has(head);
}
