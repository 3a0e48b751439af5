import { ATTACK } from "../../entries.ts";
import { type Act, isGaining, isLosing } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import { CONSUMABLES, GEAR, HAZARDS } from "../english/nouns.ts";
import {
  afterName,
  bare,
  headOf,
  isInBrackets,
  isPortable,
  isRemark,
  isSentence,
  isService,
  isThinglike,
  nameAtStart,
  THE_SAME,
} from "../english/phrases.ts";
import { Words } from "../english/tokens.ts";
import {
  CONTAINING,
  DEFINITE,
  FIGHT_WORDS,
  HERO,
  HEROS,
  INDEFINITE,
  PEOPLE,
  RELATIVES,
  TO_HERO,
} from "../english/words.ts";
import { asAThing, asking, type Reading, type Setting } from "../reading.ts";
import { type Change } from "../scores/changes.ts";
import { directionOf } from "../scores/direction.ts";
import { choicesFor, readScore } from "../scores/scores.ts";
import { effectChoices, WORN } from "../things/effects.ts";
import { heldInside, readGain } from "../things/gains.ts";
import { couldBeWeapon, heldAs, thingNamed, type Vocabulary } from "../vocabulary.ts";
import { leadOf } from "./lead.ts";
import { priceOf, readTrade } from "./trades.ts";

/* A change to a score that has words before it: its reason, or a thing that has that effect. */

/** The words before a change, which may name a thing. */
interface Bearer {
  said: Words;
  name: Words;
  /** What is done to it, if a verb comes before it. */
  act?: Act;
  /** The change has a verb, and this is what does it. */
  isSubject: boolean;
  /** The change is in a remark on it, as after a comma or “which”. */
  isRemarked: boolean;
  isBracketed: boolean;
  /** The book knows it, or it is a weapon, a remedy or something to wear. */
  isGear: boolean;
  isThing: boolean;
}

function bearerOf(
  words: Words,
  { before, words: own, hasVerb, sign, isLife }: Change,
  vocabulary: Vocabulary,
): Bearer {
  const lead = leadOf(words, vocabulary);
  const object = lead.act ? lead.rest.before(own) : before;
  const isSubject = lead.act ? object.length === 0 : hasVerb;
  const whole = isSubject ? before : object;
  const said = heldInside(whole) ?? whole;
  const [name, tail] = [nameAtStart(said), afterName(said)];
  const isRemarked =
    tail.length > 0
      ? tail.keys.some((_, at) => isRemark(said, name.length + at))
      : /^[([:]$/.test(own.key(0));
  const isGear =
    thingNamed(vocabulary, name) !== undefined || GEAR.has(name.key(-1)) || GEAR.has(headOf(name));
  const act = isSubject ? undefined : lead.act;
  const isCarried =
    isGear ||
    (isGaining(act) && !isService(name)) ||
    (isRemarked && (!sign || !isLife) && isPortable(name) && !name.has(HAZARDS));
  const isBracketed = isInBrackets(before) || /^[([]$/.test(own.key(0));
  return {
    said,
    name,
    act,
    isSubject,
    isRemarked,
    isBracketed,
    isGear,
    isThing: isCarried && isThinglike(said) && !isSentence(said),
  };
}

/** “Axe (1d8 damage)”, “a potion that will restore 4”, “a shield that stops 1 damage”. */
function isPlainlyItsOwn(change: Change, bearer: Bearer, vocabulary: Vocabulary): boolean {
  const { amount, sign, isDamage, hasVerb, doing, words } = change;
  const { said, name, act, isThing, isGear, isRemarked, isBracketed } = bearer;
  const isDice = amount?.kind === "dice";
  const isRemedy =
    doing?.act === "heal" && doing.form !== "past" && name.has(CONSUMABLES) && !DEFINITE.has(said.key(0));
  const isWeapon = couldBeWeapon(vocabulary, name) && !(doing?.sense === "hurt" && !isRemarked);
  if (isDice && !act && (isRemedy || isWeapon)) return true;
  const isOwnDamage = isDamage && !words.has(PEOPLE) && !name.has(HAZARDS) && !isSentence(said);
  if (
    isOwnDamage &&
    (isDice
      ? (isRemarked && !hasVerb) || (isGear && isRemarked) || (isThing && !hasVerb)
      : sign && (isThing || isBracketed))
  )
    return true;
  const isNew = isThing || (!act && INDEFINITE.has(said.key(0)) && isThinglike(said));
  return isNew && isRemarked && said.has(RELATIVES) && (directionOf(change) === 1 || isOwnDamage);
}

/** “The potion restores 4” tells what has happened, and “the helmet adds 1” what it is for. */
function isWhatItDid(change: Change, { said, name, isGear }: Bearer, vocabulary: Vocabulary): boolean {
  const { doing, after, isLife } = change;
  if (after.has(WORN)) return false;
  if (directionOf(change) === -1 || doing?.form === "plain" || name.length < said.length)
    return !isGear || directionOf(change) === -1 || isLife;
  const isOld =
    DEFINITE.has(said.key(0)) ||
    said.key(0).endsWith("'s") ||
    (INDEFINITE.has(said.key(0)) && !isPortable(name));
  const isWorn =
    isGear &&
    !isLife &&
    doing?.form !== "past" &&
    !CONSUMABLES.has(headOf(name)) &&
    !after.keys.includes("duration");
  return (
    (isOld && !isWorn) ||
    heldAs(vocabulary, bare(name)).length > 0 ||
    (thingNamed(vocabulary, name)?.use === undefined &&
      isLife &&
      change.act === "heal" &&
      thingNamed(vocabulary, name) !== undefined)
  );
}

const THIS_FIGHT = idiom`^ for? this ${FIGHT_WORDS}`;
const TELLING_OF_USE: (Act | undefined)[] = ["heal", "gain", "rise"];

/** Whether the change happens now, and the words before it only say why. */
function isHappening(change: Change, bearer: Bearer, vocabulary: Vocabulary): boolean {
  const { words, amount, doing, hasVerb, isLife, isAttack } = change;
  const { said, name, act, isThing, isSubject, isRemarked, isBracketed } = bearer;
  const direction = directionOf(change);
  if (direction === -1 && change.after.says(THIS_FIGHT)) return true;
  if (isLosing(act) || (isLife && direction === -1 && !(isThing && isBracketed))) return true;
  if (
    !isThing &&
    (isSentence(said) || !isThinglike(said) || (words.has(PEOPLE) && !isBracketed) || name.has(HAZARDS))
  )
    return true;
  const isOrder = hasVerb && (doing?.isHeros || doing?.isPassive);
  // “The amulet grows hot (lose 4 Endurance)”.
  if (isOrder && doing?.form === "plain" && direction === -1 && !act) return true;
  if (isRemarked)
    return Boolean(isOrder && !isBracketed && (words.has(HERO) || !TELLING_OF_USE.includes(change.act)));
  if (
    isOrder ||
    !amount ||
    (isSubject && HEROS.has(said.key(0))) ||
    (isSubject && !isThing && !isPortable(name) && change.after.keys.includes("duration")) ||
    doing?.sense === "hurt" ||
    (isLife && words.has(TO_HERO)) ||
    (act && !direction)
  )
    return true;
  // “A swig of the water to regain 3”.
  if ((hasVerb && words.key(0) === "to") || said.key(-1) === "for") return true;
  if (isAttack && !isThing && !isPortable(name) && name.length < said.length) return true;
  return isSubject && isWhatItDid(change, bearer, vocabulary);
}

/** “This helmet lets you add 1 when you wear it”, said more shortly. */
function asGearWithABonus(words: Words, change: Change, { name }: Bearer): Words | undefined {
  const end = name.keys.findLastIndex((key) => GEAR.has(key)) + 1;
  const isGear =
    words.key(0) === "this" &&
    end > 0 &&
    !name.has(CONSUMABLES) &&
    !change.isLife &&
    directionOf(change) === 1;
  return isGear
    ? new Words(`${name.slice(1, end).text} (+${change.amount?.key} ${change.scores[0]?.name ?? ATTACK})`)
    : undefined;
}

/** A score that is only counted takes no bonus, so it changes now unless a thing holds it or is drunk for it. */
function readCounted(words: Words, change: Change, bearer: Bearer, setting: Setting): Reading | undefined {
  const { said, name, act, isThing, isRemarked, isBracketed } = bearer;
  // “Talisman: this adds 2 Willpower”.
  if (isThing && isRemarked && change.doing?.form === "third" && directionOf(change) === 1) {
    const ways = choicesFor(change, change.scores, [1]);
    const thing = said.endingBefore(THE_SAME).text;
    const both = ways.map(({ label, text }) => ({
      label: `${label}, and ${name.text}`,
      text: `${thing}, ${text}`,
    }));
    return asking(...both, ...ways, asAThing(words));
  }
  const isInside = said.has(CONTAINING) && !isSentence(said);
  const isRemedy = !act && change.sign?.key === "+" && CONSUMABLES.has(headOf(name));
  return isBracketed && (isInside || isRemedy) ? undefined : readScore(change, words, setting);
}

/** Words come before the change: they are a thing that has that effect, or the reason for it. Nothing for a thing. */
export function readWordsBefore(words: Words, change: Change, setting: Setting): Reading | undefined {
  const { vocabulary } = setting;
  const { scores, isSure, isAttack, isLife, hasVerb, doing } = change;
  const [price, direction, [score]] = [priceOf(change, vocabulary), directionOf(change), scores];
  if (price !== undefined) return readTrade(words, change, price, setting);
  const bearer = bearerOf(words, change, vocabulary);
  const { name, act, isThing, isGear, isRemarked, isBracketed } = bearer;
  // What a thing did says nothing more when it is lost.
  if (isLosing(act) && isBracketed && heldAs(vocabulary, bare(name)).length > 0) return undefined;
  if (score?.kind === "counter" && isSure) return readCounted(words, change, bearer, setting);
  const gear = asGearWithABonus(words, change, bearer);
  if (gear) return readGain(gear, setting);
  if (!isSure && !isAttack) return direction && readScore(change, words, setting);
  if (isPlainlyItsOwn(change, bearer, vocabulary)) return undefined;
  if (isHappening(change, bearer, vocabulary)) return readScore(change, words, setting);

  // A find often comes with Luck.
  const isLuck =
    score?.kind === "capped" &&
    !score.isUncapped &&
    !isLife &&
    score.name !== vocabulary.skill &&
    !hasVerb &&
    !isGear;
  const isRemedy = isRemarked && doing?.form === "third" && doing.act === "heal";
  if (!isLuck && (isThing || isBracketed || isRemedy || isAttack || score?.kind === "defence"))
    return undefined;
  const ways = choicesFor(change, scores, direction && [direction]);
  const both =
    isLuck && ways[0]
      ? [{ label: `That, and ${bare(name).text}`, text: `${name.text}, ${ways[0].text}` }]
      : [];
  return asking(...ways, ...both, ...effectChoices(name, change), asAThing(words));
}
