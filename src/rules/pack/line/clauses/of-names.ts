import { itemsIn } from "../../entries.ts";
import { type ItemFacts } from "../../item.ts";
import { isGaining, isLosing } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import { BODY, HAZARDS } from "../english/nouns.ts";
import {
  afterName,
  hasFigure,
  headOf,
  isDeed,
  isPortable,
  isSentence,
  isService,
  isThinglike,
  nameAtStart,
} from "../english/phrases.ts";
import { type Words } from "../english/tokens.ts";
import { formOf } from "../english/verbs.ts";
import {
  ARTICLES,
  COSTING,
  DEFINITE,
  EXCLAMATIONS,
  GAINS,
  HEROS,
  INDEFINITE,
  PEOPLE,
  unionOf,
} from "../english/words.ts";
import {
  asking,
  askingInPassing,
  type Carried,
  type Choice,
  LEFT_OUT,
  type Reading,
  type Setting,
  storyOf,
  waysWith,
} from "../reading.ts";
import { type Acquaintance, acquaintanceOf } from "../things/acquaintance.ts";
import { countIn } from "../things/counts.ts";
import { readFoodLeft, SO_MUCH_LEFT } from "../things/food.ts";
import { readGain } from "../things/gains.ts";
import { heldOfKind, readLoss } from "../things/losses.ts";
import { headingNamed, isFood, thingNamed } from "../vocabulary.ts";

/* A clause that is only a name: a thing, the reason for a change, or more of the story. */

const IDLING = idiom`^ ((sit|rest|wait|sleep|camp) down? | paid | wages) $ | ^ a? (gift|present|reward) from | ^ go ahead`;
const A_MOUTHFUL = idiom`^ a? (swig|sip|gulp|bite|mouthful|drink) of`;
const IN_THE_BODY = idiom`(in|through|round|to) (the|my|your) ${BODY} $`;
const OF_MONEY = unionOf(GAINS, COSTING);

/** Whether it is what did the harm or the good, or what was paid for, even if it has a thing's name in it. */
function isTheCause(
  words: Words,
  name: Words,
  { isHurt, isHealingStated, isPaying, isChanging }: Setting,
): boolean {
  if (isHurt && (words.key(0) === "no" || HAZARDS.has(headOf(words)))) return true;
  if (isHealingStated && words.says(A_MOUTHFUL)) return true;
  return Boolean(
    ((isPaying || isHealingStated) && isService(name)) || (isChanging && words.says(IN_THE_BODY)),
  );
}

/** “Ambushed, -2 Stamina”, “long rest, +4 Stamina”, “bounty, 30 gold”. */
function isAReason(words: Words, { isChanging, isPaying }: Setting): boolean {
  const isNoThing =
    (!isThinglike(words) && !isPortable(words)) || (words.length === 1 && words.has(OF_MONEY));
  return Boolean(isChanging || isPaying) && (isDeed(words) || (isNoThing && !INDEFINITE.has(words.key(0))));
}

/** Whether a name that nothing knows is a part of the story, going by the clauses around it. */
function isScenery(
  words: Words,
  { name }: Acquaintance,
  setting: Setting,
  { act, isJoined, isAfterAComma, isInStory, isListEnded }: Carried,
): boolean {
  const { isTold, isHurt, isHealingStated, isPaying } = setting;
  const isNew = INDEFINITE.has(words.key(0));
  if ((isInStory && !(isNew && isGaining(act))) || isTheCause(words, name, setting)) return true;
  // “The blade bites deep, causing 3 damage”.
  if (isHurt && !act && words.key(0) === "the" && words.key(2).endsWith("s")) return true;
  if (isPortable(name) || words.key(-1) === ")") return false;
  if (words.says(IDLING) || isAReason(words, setting)) return true;
  // “Lose 2 Stamina and stagger back”.
  if (isLosing(act) && isJoined)
    return Boolean(isHurt || isPaying) && !isAfterAComma && !ARTICLES.has(words.key(0));
  if (!isThinglike(words)) return Boolean(isTold || act);
  const isListed =
    isGaining(act) &&
    (isNew || (isJoined && !isListEnded)) &&
    !words.has(PEOPLE) &&
    formOf(words.key(0)) !== "past";
  return isTold === true && !isListed && !(isNew && !isHurt && !isHealingStated);
}

const ONLY_WHY: Choice = { ...LEFT_OUT, label: "Only the reason" };
const THEN_PAY = idiom`^ , pay`;

/** “Nightmare, -1 Luck” and “Dweomer, pay 35” may as well say why as name a find. */
function mayBeAReason(words: Words, { heading, sentence, isChanging, isLoot }: Setting): boolean {
  const isBare = !heading && !ARTICLES.has(words.key(0)) && !hasFigure(words) && words.key(-1) !== ")";
  return isBare && Boolean((isChanging && !isLoot) || sentence?.slice(words.length).says(THEN_PAY));
}

/** In “lose the lamp and the rope” it is lost too, but in “drop lamp, magic lamp” it may be what takes its place. */
function readAfterALoss(
  words: Words,
  { name }: Acquaintance,
  setting: Setting,
  { act, isJoined }: Carried,
): Reading {
  const { vocabulary } = setting;
  const loss = readLoss(words, setting, act === "use");
  const isMeant = (item: ItemFacts): boolean =>
    DEFINITE.has(words.key(0)) || thingNamed(vocabulary, name)?.name === item.name;
  const isThere = (item: ItemFacts): boolean =>
    isFood(vocabulary, item) || (vocabulary.held.some((each) => each.name === item.name) && isMeant(item));
  const isOfAKind = heldOfKind(name, vocabulary) ?? headingNamed(vocabulary, name)?.isOffered;
  return isJoined && (isOfAKind || itemsIn(loss.entries).every(isThere))
    ? loss
    : askingInPassing(...waysWith(words, "Gain", "Lose"));
}

export function readName(words: Words, setting: Setting, carried: Carried): Reading {
  const { vocabulary } = setting;
  if (words.at(0)?.kind === "quoted") return readGain(words, setting);
  const known = acquaintanceOf(words, vocabulary);
  if (known.meals && words.says(SO_MUCH_LEFT)) return readFoodLeft(known.meals, vocabulary);
  const [isCounted, hasRemark] = [countIn(nameAtStart(words))?.is === "count", afterName(words).length > 0];
  const isSaid =
    isSentence(words) && !thingNamed(vocabulary, words) && !((isCounted || known.meals) && !hasRemark);
  // “My rope stays behind”.
  const isToldOf =
    HEROS.has(words.key(0)) &&
    known.isHeld &&
    !carried.act &&
    (hasRemark || !thingNamed(vocabulary, known.name));
  const isOnlyScenery = !known.isKnown && !isCounted && isScenery(words, known, setting, carried);
  if (isSaid || isToldOf || isOnlyScenery || words.after(EXCLAMATIONS).length === 0) return storyOf(words);
  if (!known.isLikely && !carried.act && mayBeAReason(words, setting))
    return asking(ONLY_WHY, ...waysWith(words, "Gain"));
  return isLosing(carried.act) || carried.act === "sell"
    ? readAfterALoss(words, known, setting, carried)
    : readGain(words, setting);
}
