import { idiom } from "./idioms.ts";
import { hasFigure, isFigure, isPortable } from "./phrases.ts";
import { type Words } from "./tokens.ts";
import { isCurt, type Sense, senseOf, type Verb, verbOf } from "./verbs.ts";
import {
  ADVERBS,
  AUXILIARIES,
  BEING,
  DEFINITE,
  EXPLAINING,
  HELPING,
  HERO,
  HEROS,
  INDEFINITE,
  NEGATIONS,
  PARTICLES,
  PLACING,
  PREPOSITIONS,
  TO_HERO,
  TO_OTHERS,
  unionOf,
  wordSet,
} from "./words.ts";

/* What a verb comes to for the hero, which depends on who does it to whom. */

/**
 * To `have` is to gain, unless it tells how a score stands, and to `take` is too, unless it is damage.
 * What goes `either` way is lost if it is held. Only a score can `rise` or `fall`.
 */
export type Act =
  | "gain"
  | "have"
  | "take"
  | "heal"
  | "lose"
  | "pay"
  | "use"
  | "buy"
  | "sell"
  | "swap"
  | "set"
  | "either"
  | "rise"
  | "fall";

export const isLosing = (act: Act | undefined): boolean =>
  act === "lose" || act === "pay" || act === "use" || act === "fall";
export const isGaining = (act: Act | undefined): boolean =>
  act === "gain" || act === "have" || act === "take" || act === "buy";

export interface Doing extends Verb {
  act: Act;
  sense: Sense;
  /** The hero does it, or is told to. */
  isHeros: boolean;
  isPassive: boolean;
  isDenied: boolean;
  /** Where the words that lead up to the verb begin, and where what it is done to may begin. */
  from: number;
  to: number;
}

export const isPreamble = (key: string): boolean =>
  AUXILIARIES.has(key) || ADVERBS.has(key) || HELPING.has(key) || /^.{3,}ly$/.test(key);

/** What is done to comes after one of these, and may come before any other particle. */
const LEADING_ON = wordSet("with for on at of to into across upon rid through");
const FARTHEST_PARTICLE = 5;
const BEFORE_PARTICLES = unionOf(TO_HERO, PARTICLES);

/** Whether a particle that is some words from its verb belongs to it: “throw the lamp away”, but not “take the key off the hook”. */
function isItsParticle(words: Words, place: number, base: string): boolean {
  const [key, next, hasOwnSense] = [words.key(place), words.key(place + 1), senseOf(base) !== undefined];
  if (key === "with")
    return !hasOwnSense || (base === "leave" && (INDEFINITE.has(next) || isFigure(words, place + 1)));
  if (LEADING_ON.has(key)) return key === "for" && (base === "loot" || base === "raid");
  return base !== "take" && (!hasOwnSense || base === "cross" || next === "" || PREPOSITIONS.has(next));
}

function senseAt(words: Words, at: number, base: string): { sense?: Sense; to: number } {
  for (let place = at + 1; place <= at + FARTHEST_PARTICLE; place++) {
    const sense = senseOf(base, words.key(place));
    if (!sense) continue;
    if (words.slice(at + 1, place).after(BEFORE_PARTICLES).length === 0) return { sense, to: place + 1 };
    if (isItsParticle(words, place, base))
      return { sense, to: LEADING_ON.has(words.key(place)) ? place + 1 : at + 1 };
  }
  return { sense: senseOf(base), to: at + 1 };
}

const TO_THE_HERO = idiom`^ ${PARTICLES}* (${TO_HERO} | everyone | (the|each|every) (hero|character|player|party|pc)~)
  | (to|on|at) ${TO_HERO} | (in|into|at) ${HEROS} (hand|hands|palm|feet)`;
const TO_EACH = idiom`(each|apiece) $`;
const FROM_THE_HERO = idiom`from ${TO_HERO}`;
const FROM_THE_PACK = idiom`(from|out of) ${HEROS} _? (purse|pouch|pack|backpack|pocket|bag|quiver)`;
/** “I let him have the map”. */
const LETTING = idiom`${HERO} let _ _? $`;
const THE_HEROS = idiom`^ (${PARTICLES}|all|some|half|most|of|with|#)* ${HEROS}`;
const ALL_THE_HEROS = idiom`^ all of? ${HEROS} (money|cash|gold)`;
const FROM_SOMEWHERE = idiom`from|out of`;
const TO_ANOTHER = idiom`^ ${PARTICLES}* ${TO_OTHERS} | to`;
const STOWED = idiom`(in|into|inside|on|to) _ (pocket|pockets|pack|backpack|bag|belt|pouch|satchel|tunic|jacket)`;
const SOMETHING_NEW = idiom`^ ${PARTICLES}* (${INDEFINITE}|#)`;
const LEFT_BEHIND = idiom`^ behind (${INDEFINITE}|#)`;
const WHERE_IT_IS = idiom`there|here|inside|within|reward|prize | ^ (what|all) … (find|found|get|got)`;
/** With no subject, these are what was done to the hero. */
const RECEIVED = wordSet("given awarded rewarded granted offered gifted repaid refunded");

/** A verb, and the words on each side of it. */
interface Use extends Omit<Doing, "act"> {
  key: string;
  before: Words;
  after: Words;
}

/** `giving` is what it comes to if the hero is the giver. */
function handedOver({ key, isHeros, isPassive, before, after }: Use, giving: Act): Act {
  const isReceived = isPassive
    ? isHeros || isFigure(after, 0) || (RECEIVED.has(key) && key !== "given" && !before.has(HEROS))
    : before.length === 0 && RECEIVED.has(key) && !DEFINITE.has(after.key(0));
  // “Pay me 8 gold” is likely to be another's words.
  if (before.length === 0 && key === "pay" && after.key(0) === "me") return "either";
  if (isReceived || after.says(TO_THE_HERO) || (after.says(TO_EACH) && !before.keys.includes("you")))
    return "gain";
  // Whoever “must” pay is the hero by another name, and “ferry 2 gold paid” is a jotting.
  const isUnnamed =
    /^(must|everyone|everybody)$/.test(before.key(-1)) || (key === "paid" && after.length === 0);
  if (isHeros || isPassive || isUnnamed || after.says(THE_HEROS)) return giving;
  return after.says(TO_ANOTHER) ? "either" : "gain";
}

const isTakenFromHero = ({ base, isHeros, isPassive, before, after }: Use): boolean =>
  after.says(FROM_THE_HERO) ||
  after.says(FROM_THE_PACK) ||
  after.says(ALL_THE_HEROS) ||
  (isPassive && before.has(HEROS)) ||
  (!isHeros && after.says(THE_HEROS) && !/^(add|gain|join)$/.test(base));

/** Its subject is named, and is neither the hero nor a count of things. */
const isAnothers = ({ isHeros, isPassive, before }: Use): boolean =>
  !isHeros && !isPassive && before.length > 0 && before.key(-1) !== "to" && !hasFigure(before);

/** “Bandits took 10 gold”, “the innkeeper pockets the coin”. */
function isTakenByAnother(use: Use): boolean {
  const { base, form, after } = use;
  if (!isAnothers(use) || form === "plain" || after.says(TO_THE_HERO)) return false;
  if (base === "take") return isFigure(after, 0) || DEFINITE.has(after.key(0));
  return form === "third" && after.key(0) === "the" && /^(pocket|grab|accept)$/.test(base);
}

function isStolenFromHero(use: Use): boolean {
  const { key, isPassive, after } = use;
  if (isPassive || key === "robbed" || after.length === 0) return true;
  return (
    (isAnothers(use) && !after.says(FROM_SOMEWHERE)) ||
    [FROM_THE_HERO, THE_HEROS, TO_THE_HERO].some((some) => after.says(some))
  );
}

/** “Inside is a key”, “wedged in the roots is a sword”. */
function tellsWhereItIs({ key, before, after }: Use): boolean {
  if (key === "there's" || before.says(WHERE_IT_IS)) return true;
  const isNew = after.says(SOMETHING_NEW) && !hasFigure(after);
  const isPlaced =
    before.slice(0, isNew ? 2 : 1).has(PREPOSITIONS) || (isNew && isPortable(after) && before.has(PLACING));
  return isPlaced && !before.has(HERO);
}

const isPutAway = ({ after }: Use): boolean => after.says(TO_THE_HERO) || after.says(STOWED);

const ACTS: Record<Sense, Act | ((use: Use) => Act)> = {
  get: (use) => (isTakenFromHero(use) ? "lose" : isTakenByAnother(use) ? "either" : "gain"),
  take: (use) => (isTakenFromHero(use) ? "lose" : isTakenByAnother(use) ? "either" : "take"),
  steal: (use) => (isStolenFromHero(use) ? "lose" : "gain"),
  have: ({ before }) => (before.says(LETTING) ? "lose" : "have"),
  be: (use) => (tellsWhereItIs(use) ? "have" : "set"),
  // The hero leaves town with 20 gold, and is left with 2.
  remain: ({ isHeros, isPassive, after }) =>
    isHeros && !isPassive && after.keys.includes("with") && !after.says(TO_THE_HERO) ? "have" : "set",
  give: (use) => handedOver(use, "pay"),
  yield: (use) => handedOver(use, "lose"),
  put: (use) => (isPutAway(use) ? "gain" : "either"),
  // What others leave behind is there for the taking.
  drop: (use) =>
    isPutAway(use) ||
    (!use.isHeros && use.after.says(SOMETHING_NEW)) ||
    (use.after.says(LEFT_BEHIND) && use.form === "going")
      ? "gain"
      : "lose",
  part: ({ after }) => (after.says(FROM_SOMEWHERE) || !isFigure(after, 0) ? "either" : "lose"),
  lose: "lose",
  cost: "pay",
  use: "use",
  hurt: "fall",
  rise: "rise",
  heal: "heal",
  buy: ({ isHeros, after }) => (!isHeros && after.says(THE_HEROS) ? "sell" : "buy"),
  sell: ({ isHeros, isPassive, after }) =>
    after.says(TO_THE_HERO) || (!isHeros && !isPassive && after.length > 0) ? "buy" : "sell",
  swap: "swap",
};

/** What the word at this place would do, if it is a verb there. */
export function doingAt(words: Words, at: number): Doing | undefined {
  const key = words.key(at);
  const verb = verbOf(key);
  if (!verb) return undefined;
  const { sense, to } = senseAt(words, at, verb.base);
  // “Reward:” is only a label.
  const isLabel = words.key(at + 1) === ":" && verb.form === "plain" && !isCurt(key) && sense !== "cost";
  if (!sense || isLabel) return undefined;

  const from = words.slice(0, at).keys.findLastIndex((each) => !isPreamble(each) || HERO.has(each)) + 1;
  const [subject, helpers] = [words.keyBefore(from), words.slice(Math.max(0, from - 1), at)];
  const isUnsaid =
    from === 0 ||
    words.at(from - 1)?.kind === "mark" ||
    subject === "-" ||
    PREPOSITIONS.has(subject) ||
    EXPLAINING.has(subject);
  const doing = {
    ...verb,
    sense,
    from,
    to,
    isHeros: isUnsaid
      ? verb.form !== "third" && !/^(agrees|offers)$/.test(words.key(from))
      : HERO.has(subject) || TO_HERO.has(subject),
    isPassive: verb.form === "past" && (helpers.has(BEING) || verbOf(words.keyBefore(at))?.base === "get"),
    isDenied: helpers.has(NEGATIONS),
  };
  const act = ACTS[sense];
  const use = { ...doing, key, before: words.slice(0, at), after: words.slice(at + 1) };
  return { ...doing, act: typeof act === "string" ? act : act(use) };
}
