import { refuse } from "../../../refusal.ts";
import { itemsIn } from "../../entries.ts";
import { type ItemFacts } from "../../item.ts";
import { type Act, isGaining, isLosing } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import { BODY, HAZARDS, HOLDERS } from "../english/nouns.ts";
import {
  afterName,
  hasFigure,
  headOf,
  isDeed,
  isFigure,
  isPortable,
  isSentence,
  isService,
  isThinglike,
  nameAtStart,
} from "../english/phrases.ts";
import { type Words } from "../english/tokens.ts";
import { formOf, NOTING } from "../english/verbs.ts";
import {
  ARTICLES,
  COSTING,
  DEFINITE,
  EXCLAMATIONS,
  GAINS,
  HEROS,
  INDEFINITE,
  PEOPLE,
  wordSet,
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
import { countIn } from "../things/counts.ts";
import { foodIn, readFoodLeft, SO_MUCH_LEFT } from "../things/food.ts";
import { readGain } from "../things/gains.ts";
import { heldOfKind, readLoss, whatIsLost } from "../things/losses.ts";
import { nameAndCount } from "../things/names.ts";
import {
  headingNamed,
  heldAs,
  isFood,
  namesAScore,
  scoreAmong,
  scoreNamed,
  thingNamed,
  type Vocabulary,
} from "../vocabulary.ts";
import { type Lead } from "./lead.ts";

/* A clause that has no change to a score in it: a thing that is gained or lost, or only the story. */

/** What is known of the name that some words begin with. */
interface Acquaintance {
  name: Words;
  meals?: number;
  isHeld: boolean;
  /** It is held, or is food, a heading or something of the book's. */
  isKnown: boolean;
  /** That, or something that adventurers often carry. */
  isLikely: boolean;
}

function acquaintanceOf(words: Words, vocabulary: Vocabulary): Acquaintance {
  const { name } = nameAndCount(
    whatIsLost(words.slice(Number(words.key(0) === "all")), vocabulary),
    vocabulary,
  );
  const [meals, isHeld] = [foodIn(words, vocabulary), heldAs(vocabulary, name).length > 0];
  const isKnown =
    isHeld ||
    Boolean(
      meals ?? thingNamed(vocabulary, name) ?? heldOfKind(name, vocabulary) ?? headingNamed(vocabulary, name),
    );
  const isArmed =
    words.tokens.some(({ kind }) => kind === "dice") && vocabulary.weapon?.(name.text, "1d6", []);
  return { name, meals, isHeld, isKnown: isKnown || Boolean(isArmed), isLikely: isKnown || isPortable(name) };
}

/** These are as often said of what is not carried. */
const WEAK_VERBS = wordSet("win learn notice spot");
const IDLING = idiom`^ ((sit|rest|wait|sleep|camp) down? | paid | wages) $ | ^ a? (gift|present|reward) from | ^ go ahead`;
const A_MOUTHFUL = idiom`^ a? (swig|sip|gulp|bite|mouthful|drink) of`;
const IN_THE_BODY = idiom`(in|through|round|to) (the|my|your) ${BODY} $`;
const SOME_OF_IT = idiom`^ (half of? ${HEROS} | that (many|much))`;
const IN_HASTE = wordSet("quick hasty hurried");
const INTO_THE_BODY = idiom`^ (in|through|to) ${DEFINITE}`;

/** “You have the advantage”, “take your sword”, “get an arrow in the leg”, “he shares his food”. */
function isNoGain(words: Words, { doing, act, rest }: Lead, known: Acquaintance, setting: Setting): boolean {
  const { name, meals, isHeld, isKnown, isLikely } = known;
  const { sense, base = "" } = doing ?? {};
  if (setting.isHurt && /^(get|take|receive)$/.test(base) && afterName(rest).says(INTO_THE_BODY)) return true;
  // “Escape with minor injuries”, “have dinner”.
  const isChanging = setting.isHurt || setting.isHealingStated;
  if (
    !isLikely &&
    !isFigure(rest, 0) &&
    (sense === "have" || /^(get|take)$/.test(base)) &&
    (isChanging || isService(name) || (base === "have" && setting.sentence?.length !== words.length))
  )
    return true;
  if (setting.isHealingStated && !hasFigure(rest) && (meals || isService(name))) return true;
  if (setting.isPaying && act === "buy" && isService(name)) return true;
  if (rest.key(0) === "no") return true;
  if (!DEFINITE.has(rest.key(0))) return false;
  if (HEROS.has(rest.key(0))) return base !== "gain" && (isHeld || !isLikely);
  // “Keep the charm, and slip the chain over your head”.
  const isArranged =
    sense === "put" &&
    act === "either" &&
    afterName(rest).length > 0 &&
    setting.sentence?.length !== words.length;
  return isArranged ? !isKnown : !isLikely && (sense === "have" || act === "either" || WEAK_VERBS.has(base));
}

/** “You lose your footing”, or a potion that was never on the sheet and has done its work. */
function isNoLoss(
  act: Act | undefined,
  { name, meals, isHeld, isLikely }: Acquaintance,
  setting: Setting,
): boolean {
  if (act === "use" && (setting.isHealingStated || setting.isHurt) && !isHeld && !meals) return true;
  // “Cross off 5 gold and give him the coins”.
  if (setting.isPaying && !isHeld && (HOLDERS.has(headOf(name)) || namesAScore(name, setting.vocabulary)))
    return true;
  return setting.isTold === true && !isLikely && !namesAScore(name, setting.vocabulary);
}

/** With a verb or a sign of its own. */
export function readThing(words: Words, lead: Lead, setting: Setting): Reading {
  const [{ vocabulary }, { act, doing, sign, rest }] = [setting, lead];
  const known = acquaintanceOf(rest, vocabulary);
  const { meals, isHeld, isKnown } = known;
  const healed =
    act === "heal" && rest.keys.map((_, at) => scoreNamed(vocabulary, rest.slice(at, at + 1))).find(Boolean);
  if (healed) refuse("unanswered", `Say by how much ${healed.name} changes.`);
  const halved = rest.says(SOME_OF_IT) && act !== "have" && scoreAmong(rest, vocabulary);
  if (halved) refuse("unanswered", `Say by how much ${halved.name} changes.`);
  const isNoted = NOTING.has(doing?.base ?? "") && DEFINITE.has(rest.key(0));
  if (!isKnown && !sign && !isNoted && !isThinglike(rest)) return storyOf(words);
  if (meals && (act === "set" || (rest.says(SO_MUCH_LEFT) && !isLosing(act))))
    return readFoodLeft(meals, vocabulary);
  // To have a meal, or to be told to take one, is to eat it.
  const isHad = doing?.base === "have" && meals === 1 && !isFigure(rest, 0);
  if (
    meals &&
    (isHad ||
      (act === "take" && (setting.isHealingStated || rest.has(IN_HASTE)) && !hasFigure(rest)) ||
      ((act === "take" || act === "have") && words.keys.includes("must")))
  )
    return readLoss(rest, setting, true);
  // “Took the Alether, +2 Combat Skill”.
  if (act === "take" && setting.isChanging && heldAs(vocabulary, known.name).some(({ use }) => use))
    return askingInPassing(...waysWith(rest, "Lose", "Gain"));
  const isGivenUp = act === "either" && (isHeld || (meals !== undefined && rest.has(HEROS)));
  if (isLosing(act) || act === "sell" || sign === "-" || isGivenUp)
    return isNoLoss(act, known, setting)
      ? storyOf(words)
      : readLoss(rest, setting, act === "use" && !doing?.isPassive);
  return isNoGain(words, lead, known, setting)
    ? storyOf(words)
    : readGain(rest, { ...setting, isTold: setting.isTold || ARTICLES.has(rest.key(0)) });
}

/** Whether a name that nothing knows is a part of the story, going by the clauses around it. */
function isScenery(
  words: Words,
  { name }: Acquaintance,
  setting: Setting,
  { act, isJoined, isAfterAComma, isInStory, isListEnded }: Carried,
): boolean {
  const { isTold, isHurt, isHealingStated, isPaying, isChanging } = setting;
  const isNew = INDEFINITE.has(words.key(0));
  if (isHurt && words.key(0) === "no") return true;
  if (isInStory && !(isNew && isGaining(act))) return true;
  if ((isHurt && HAZARDS.has(headOf(words))) || ((isPaying || isHealingStated) && isService(name)))
    return true;
  if ((isHealingStated && words.says(A_MOUTHFUL)) || (isChanging && words.says(IN_THE_BODY))) return true;
  if (isPortable(name) || words.key(-1) === ")") return false;
  if (
    words.says(IDLING) ||
    ((isChanging || isPaying) &&
      !isNew &&
      ((!isThinglike(words) && !isPortable(words)) ||
        (words.length === 1 && (words.has(GAINS) || words.has(COSTING))))) ||
    ((isChanging || isPaying) && isDeed(words))
  )
    return true;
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

const ONLY_WHY: Choice = { ...LEFT_OUT, label: "Only the reason" };
const THEN_PAY = idiom`^ , pay`;

/** With no verb of its own. */
export function readName(words: Words, setting: Setting, carried: Carried): Reading {
  const { vocabulary } = setting;
  if (words.at(0)?.kind === "quoted") return readGain(words, setting);
  const known = acquaintanceOf(words, vocabulary);
  if (known.meals && words.says(SO_MUCH_LEFT)) return readFoodLeft(known.meals, vocabulary);
  const isCounted = countIn(nameAtStart(words))?.is === "count";
  const isSaid =
    isSentence(words) &&
    !thingNamed(vocabulary, words) &&
    !((isCounted || known.meals) && afterName(words).length === 0);
  // “My rope stays behind”.
  const isToldOf =
    HEROS.has(words.key(0)) &&
    known.isHeld &&
    !carried.act &&
    (afterName(words).length > 0 || !thingNamed(vocabulary, known.name));
  const isOnlyScenery = !known.isKnown && !isCounted && isScenery(words, known, setting, carried);
  if (isSaid || isToldOf || isOnlyScenery || words.after(EXCLAMATIONS).length === 0) return storyOf(words);
  // “Nightmare, -1 Luck” and “Dweomer, pay 35” may only say why.
  const isBare =
    !known.isLikely &&
    !carried.act &&
    !setting.heading &&
    !ARTICLES.has(words.key(0)) &&
    !hasFigure(words) &&
    words.key(-1) !== ")";
  // “The blade bites deep, causing 3 damage”.
  const isHarm =
    setting.isHurt && !carried.act && !known.isKnown && words.key(0) === "the" && /s$/.test(words.key(2));
  if (isHarm) return storyOf(words);
  if (
    isBare &&
    ((setting.isChanging && !setting.isLoot) || setting.sentence?.slice(words.length).says(THEN_PAY))
  )
    return asking(ONLY_WHY, ...waysWith(words, "Gain"));
  return isLosing(carried.act) || carried.act === "sell"
    ? readAfterALoss(words, known, setting, carried)
    : readGain(words, setting);
}
