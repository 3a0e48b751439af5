import { leadOf } from "../clauses/lead.ts";
import { isLosing, isPreamble } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import { MEASURES, WEAPONS, WEARABLES } from "../english/nouns.ts";
import {
  afterName,
  beforeBrackets,
  endOfName,
  endsInIng,
  hasFigure,
  isAdjective,
  isFigure,
  isParticiple,
  isPortable,
  isRemark,
  isSentence,
  nameAtStart,
  THE_SAME,
} from "../english/phrases.ts";
import { type Words } from "../english/tokens.ts";
import { formOf } from "../english/verbs.ts";
import {
  ARTICLES,
  COSTING,
  DAMAGE,
  ENOUGH,
  FILLERS,
  HEROS,
  IN_FULL,
  INDEFINITE,
  INITIAL,
  PARTICLES,
  PEOPLE,
  PREPOSITIONS,
  RELATIVES,
  TIMES,
  TO_HERO,
  unionOf,
  wordSet,
} from "../english/words.ts";
import { type Change, findChange } from "../scores/changes.ts";
import { directionOf } from "../scores/direction.ts";
import { countIn } from "../things/counts.ts";
import { ABOUT_WEAPONS, DOSES, IN_UNITS } from "../things/details.ts";
import { foodIn } from "../things/food.ts";
import { listedName } from "../things/headings.ts";
import {
  couldBeWeapon,
  headingNamed,
  knownThing,
  scoreNamed,
  thingNamed,
  type Vocabulary,
} from "../vocabulary.ts";

/* Whether the words after a cut are more of the clause before it. */

const ITS_VERBS = wordSet(
  "restores heals adds gives worth numbered marked edged blunt pierce protects counts cost costs costing price value",
);
const GIVES_SOMETHING = idiom`^ gives ${TO_HERO} ${INDEFINITE}`;
const SIZE = idiom`^ (#|${MEASURES}|${TIMES}|long|each|day|days|standard|db|.|/|+)* $`;
const MORE_OF_IT = idiom`^ (' … ' $ | (good|enough|sufficient) enough? for | (all|both) of which | (down|up) to | save # | except | found (${PREPOSITIONS}|~ing))`;
/** A game's table of weapons has these after each name. */
const WEAPON_FIGURE = idiom`^ #? (range|rng|ap|rof|shots|crit|critical|damage|dmg|reach|weight|wt|capacity|malf|reload|ammo|actions)`;

/** “Special Item”, but not “a backpack” or “Weapons”. */
function isAHeading(words: Words, vocabulary: Vocabulary): boolean {
  const isPlain = words.length > 1 && !ARTICLES.has(words.key(0)) && !words.key(-1).endsWith("s");
  return (isPlain || words.keys.includes("item")) && headingNamed(vocabulary, words) !== undefined;
}

function describes(words: Words, vocabulary: Vocabulary): boolean {
  const key = words.key(0);
  if (isAdjective(key) && endOfName(words) === 1 && !(formOf(key) && PARTICLES.has(words.key(1))))
    return !listedName(words, vocabulary);
  if (
    words.length === 2 &&
    /ly$/.test(key) &&
    isPreamble(key) &&
    !isPortable(words) &&
    (isAdjective(words.key(1)) || words.has(IN_FULL) || formOf(words.key(1)) === "past")
  )
    return true;
  return key === "with" || key === "without" || (isParticiple(words, 0) && !formOf(key) && !endsInIng(key));
}

/** “Broadsword, +2 Combat Skill”, or a bonus that the book already has for the thing. */
function isItsBonus(
  { scores: [score], sign, words, around, isAttack }: Change,
  last: Words,
  vocabulary: Vocabulary,
): boolean {
  const { act, rest } = leadOf(last, vocabulary);
  if (sign?.key !== "+" || words.length < around.length || words.length > 5 || isLosing(act)) return false;
  const isGear = last.has(WEAPONS) || last.has(WEARABLES);
  const isKnown = knownThing(vocabulary, rest)?.bonuses?.some((bonus) => bonus.score === score?.id);
  const isTool =
    score?.kind === "capped" && score.isUncapped === true && isPortable(last) && words.at(0)?.kind === "word";
  return isKnown === true || isTool || (isGear && (isAttack || score?.name === vocabulary.skill));
}

/** After a comma, a bare size, count, heading, damage or description belongs to the `last` thing. */
export function isTail(words: Words, last: Words, vocabulary: Vocabulary): boolean {
  const [plain, change] = [beforeBrackets(words), findChange(words, vocabulary)];
  if (
    plain.length > 0 &&
    plain.key(0) !== "-" &&
    !knownThing(vocabulary, countIn(plain)?.name ?? plain) &&
    !(change?.isSure && change.scores[0]?.kind === "counter") &&
    [SIZE, IN_UNITS, DOSES].some((some) => plain.says(some))
  )
    return true;
  if (words.key(0) === "containing") return true;
  if (ITS_VERBS.has(words.key(0))) return !words.says(GIVES_SOMETHING);
  if (
    words.says(MORE_OF_IT) ||
    words.keys.every((key) => key.endsWith("ly") && isPreamble(key) && key.length > 7) ||
    isAHeading(words, vocabulary)
  )
    return true;
  if (vocabulary.weapon && words.says(WEAPON_FIGURE) && hasFigure(words))
    return !(isFigure(words, 0) && words.has(DAMAGE)) || couldBeWeapon(vocabulary, last);
  if (vocabulary.weapon && hasFigure(last) && words.after(ABOUT_WEAPONS).length === 0) return true;
  if (RELATIVES.has(words.key(0))) return !change?.words.has(PEOPLE);
  if (!change) return describes(words, vocabulary);
  return (change.scores[0]?.kind === "defence" && words.length < 4) || isItsBonus(change, last, vocabulary);
}

const ABOUT_IT = idiom`^ (${THE_SAME} | there (is|are) only? (enough|sufficient))`;

/** A second sentence about a thing: “This adds 2 Endurance”. */
function isAboutTheLast(words: Words, last: Words, vocabulary: Vocabulary): boolean {
  const [change, { act, rest }] = [findChange(words, vocabulary), leadOf(last, vocabulary)];
  const isHappening = change && (directionOf(change) !== 1 || change.scores[0]?.kind === "counter");
  const isAThing =
    !isSentence(rest) && !isLosing(act) && (!findChange(last, vocabulary) || last.keys.includes("("));
  return words.says(ABOUT_IT) && !isHappening && isAThing;
}

/** “Heals 4 and adds 1 Luck”, “the mail adds 3 to your Skill and 1 to your Stamina”. */
function isAnotherEffect(words: Words, last: Words, vocabulary: Vocabulary): boolean {
  if (ITS_VERBS.has(words.key(0)))
    return (
      last.has(ITS_VERBS) &&
      !last.has(COSTING) &&
      !leadOf(last, vocabulary).doing?.isHeros &&
      last.keys.some((_, at) => isRemark(last, at))
    );
  const [first, second] = [findChange(last, vocabulary), findChange(words, vocabulary)];
  const isOfGear =
    first?.hasVerb &&
    !first.doing?.isHeros &&
    directionOf(first) === 1 &&
    (first.before.has(WEAPONS) ||
      first.before.has(WEARABLES) ||
      thingNamed(vocabulary, nameAtStart(last))?.bonuses);
  return Boolean(isOfGear) && second?.hasVerb === false;
}

/** “A scroll covered in runes and symbols”, “for finding the door and opening it”. */
function isMoreOfARemark(words: Words, last: Words, vocabulary: Vocabulary): boolean {
  const [change, { rest }] = [findChange(last, vocabulary), leadOf(last, vocabulary)];
  if (findChange(words, vocabulary) || words.at(0)?.kind !== "word" || last.at(-1)?.kind !== "word")
    return false;
  if (endsInIng(words.key(0)) && change?.after.keys.some(endsInIng)) return true;
  const isBare =
    !ARTICLES.has(words.key(0)) &&
    !isSentence(words) &&
    !leadOf(words, vocabulary).act &&
    !foodIn(words, vocabulary) &&
    !countIn(words);
  const remark =
    rest.at(0) === last.at(0) && rest.length < last.length ? last.slice(rest.length) : afterName(rest);
  // In a list whose things have articles, a word with none is no new thing.
  const hasArticles = ARTICLES.has(rest.key(0)) || isSentence(last);
  return (
    isBare &&
    hasArticles &&
    remark.length > 1 &&
    !remark.has(ARTICLES) &&
    !(change && change.after.length < 2)
  );
}

/** “Enough bread, nuts and fruit for 2 meals”. */
const isMoreOfEnough = (last: Words, ahead: Words, vocabulary: Vocabulary): boolean =>
  ENOUGH.has(leadOf(last, vocabulary).rest.key(0)) &&
  !last.keys.includes("for") &&
  ahead.keys.includes("for");

const goesOnAfterAnd = (words: Words, last: Words, vocabulary: Vocabulary): boolean =>
  /^(worth|each)$/.test(words.key(0)) ||
  (words.keys.includes("will") && isAboutTheLast(words, last, vocabulary)) ||
  isAnotherEffect(words, last, vocabulary) ||
  isMoreOfARemark(words, last, vocabulary);

const BEFORE_A_SCORE = unionOf(FILLERS, INITIAL);

/** “Skill and Luck” share a figure, where only one of them has one. `ahead` goes on a few cuts further. */
function isAnotherScore(words: Words, last: Words, ahead: Words, vocabulary: Vocabulary): boolean {
  const isScore = (name: Words): boolean => scoreNamed(vocabulary, name)?.kind === "capped";
  const [end, start] = [last.trimmed(FILLERS), words.after(BEFORE_A_SCORE)];
  const isWholeName = (size: number): boolean =>
    endOfName(start) === size ||
    FILLERS.has(start.key(size)) ||
    IN_FULL.has(start.key(size)) ||
    start.key(size) === "both" ||
    start.at(size)?.kind === "sign";
  if (
    ![1, 2].some((size) => isScore(end.slice(-size))) ||
    ![1, 2].some((size) => isScore(start.slice(0, size)) && isWholeName(size))
  )
    return false;
  // “Gain 4 Stamina and your Skill and Luck are restored”.
  if (HEROS.has(words.key(0)) && !last.has(HEROS)) return false;
  const hasEachItsOwn = findChange(last, vocabulary)?.amount && findChange(words, vocabulary)?.amount;
  return !hasEachItsOwn && (findChange(ahead, vocabulary)?.also.length ?? 0) > 0;
}

/** Whether these words, after this mark, go on from the `last`. */
export function goesOn(
  mark: string,
  words: Words,
  last: Words,
  ahead: Words,
  vocabulary: Vocabulary,
): boolean {
  if (mark === ".")
    return (
      words.says(DOSES) ||
      isAboutTheLast(words, last, vocabulary) ||
      (COSTING.has(words.key(0)) && ITS_VERBS.has(words.key(0)))
    );
  if (mark === ";")
    return (
      (words.key(1) === "for" || (vocabulary.weapon !== undefined && !isPortable(words))) &&
      isTail(words, last, vocabulary)
    );
  if (isAnotherScore(words, last, ahead, vocabulary) || isMoreOfEnough(last, ahead, vocabulary)) return true;
  return mark === ","
    ? isTail(words, last, vocabulary)
    : mark === "and" && goesOnAfterAnd(words, last, vocabulary);
}
