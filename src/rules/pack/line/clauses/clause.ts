import { isSame } from "../../../edits.ts";
import { refuse } from "../../../refusal.ts";
import { isLosing } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import { FOOD } from "../english/nouns.ts";
import { isFigure, isInBrackets } from "../english/phrases.ts";
import { Words } from "../english/tokens.ts";
import { DEFINITE, EDGES, EXPLAINING, HERO, PLACING, unionOf, wordSet } from "../english/words.ts";
import {
  askingInPassing,
  type Carried,
  type Choice,
  choiceOf,
  isStory,
  LEFT_OUT,
  type Reading,
  refuseUnsized,
  type Setting,
  storyOf,
} from "../reading.ts";
import { type Change, findChange } from "../scores/changes.ts";
import { directionOf } from "../scores/direction.ts";
import { foodIn } from "../things/food.ts";
import { readGain } from "../things/gains.ts";
import { readRatedWeapon, readSignedGear } from "../things/gear.ts";
import { purseOf, scoreAmong, thingNamed, type Vocabulary } from "../vocabulary.ts";
import { type Lead, leadOf } from "./lead.ts";
import { readName } from "./of-names.ts";
import { readChange } from "./of-scores.ts";
import { readThing } from "./of-things.ts";
import { readSaying } from "./sayings.ts";
import { priceAfterBrackets, priceOf } from "./trades.ts";

/* The grammar of one clause: a verb or a sign, and then a score or a thing. */

const AROUND_A_CHOICE = unionOf(EDGES, wordSet("either"));
const EQUIVALENT = idiom`^ (the|its)? equivalent (of|:|-)?`;

/** “Eat a meal or lose 3 Endurance”. */
function readEither(words: Words, setting: Setting, carried: Carried): Reading | undefined {
  const { vocabulary } = setting;
  const middle = words.keys.indexOf("or");
  if (middle < 1 || isInBrackets(words.slice(0, middle - 1))) return undefined;
  const tidied = (side: Words): Words => {
    const rest = side.slice(side.placeOf(EQUIVALENT)?.[1] ?? 0).without(wordSet("either"));
    return rest.keys.includes("(") && rest.keys.includes(")") ? rest : rest.trimmed(AROUND_A_CHOICE);
  };
  const [left, right] = [tidied(words.slice(0, middle)), tidied(words.slice(middle + 1))];
  const change = findChange(left, vocabulary);
  const act =
    (change && directionOf(change) === -1 ? "lose" : change?.act) ??
    leadOf(left, vocabulary).act ??
    carried.act;
  const [first, second] = [
    readClause(left, setting, carried),
    readClause(right, setting, { act, isJoined: true }),
  ];
  // “Or so” offers nothing.
  const isOffer = words.keys.includes("either") || right.keys.includes("item");
  if (isStory(second) && (isStory(first) || !isOffer)) return undefined;
  // The same sum, in two coins.
  if (first.entries.length > 0 && isSame(first.entries, second.entries)) return first;
  const waysOf = ({ entries, choices, isAsked }: Reading): Choice[] =>
    isAsked ? choices.slice(0, 2) : [entries.length > 0 ? choiceOf(...entries) : LEFT_OUT];
  return askingInPassing(...waysOf(first), ...waysOf(second));
}

function refuseIfKeptElsewhere({ keys }: Words, { elsewhere = [] }: Vocabulary): void {
  const { says } =
    elsewhere.find(({ words }) => words.some((name) => ` ${keys.join(" ")} `.includes(` ${name} `))) ?? {};
  if (says) refuse("not-allowed", `${says} For a thing of that name, use quotation marks.`);
}

/** Food is counted, so its figure is no change unless it is a price. */
function changeIn(words: Words, { rest }: Lead, vocabulary: Vocabulary): Change | undefined {
  const change = priceAfterBrackets(words, vocabulary) ?? findChange(words, vocabulary);
  return change && foodIn(rest, vocabulary) && priceOf(change, vocabulary) === undefined ? undefined : change;
}

const FOR_SO_MUCH = idiom`_ for # $`;

/** “Buy a compass for 500” and “pay the ferryman 3” leave the coin unsaid. */
function withItsCoin(words: Words, vocabulary: Vocabulary): Words {
  const { act, doing, rest } = leadOf(words, vocabulary);
  const isPriced =
    act === "buy" || act === "sell"
      ? rest.says(FOR_SO_MUCH)
      : doing?.base === "pay" && rest.length > 1 && isFigure(rest, rest.length - 1);
  return isPriced && purseOf(vocabulary) && !findChange(words, vocabulary)?.isSure
    ? new Words(`${words.text} ${vocabulary.coin ?? "dollars"}`)
    : words;
}

const EATING = idiom`^ ${HERO}? (eat|ate) $`;

/** “Ate” is a meal, unless the line names one besides. */
const withItsMeal = (words: Words, { vocabulary, sentence }: Setting): Words =>
  vocabulary.food && words.says(EATING) && !sentence?.has(FOOD) ? new Words("eat a meal") : words;

/** After these the sentence may still come to its point: “so I take a sword”. */
const LEADING_ON = wordSet("for so when instead");

/** “Owing to the cold”, “as you have the higher ground”. */
function isExplanation(words: Words, { act, rest }: Lead, { isTold }: Setting): boolean {
  const isThePoint = act && LEADING_ON.has(words.key(0)) && !DEFINITE.has(rest.key(0));
  return isTold === true && EXPLAINING.has(words.key(0)) && words.length > 1 && !isThePoint;
}

/** “Machete (3) from his hand”. */
function withoutItsPlace(words: Words): Words {
  const end = words.keys.indexOf(")") + 1;
  return end > 0 && PLACING.has(words.key(end)) ? words.slice(0, end) : words;
}

const SCALING = idiom`^ (halve|divide|double (your|my)) | (is|are) (halved|doubled)`;

export function readClause(given: Words, setting: Setting, carried: Carried = {}): Reading {
  const { vocabulary } = setting;
  const words = withItsMeal(withItsCoin(given, vocabulary), setting);
  const lead = leadOf(words, vocabulary);
  const { act, sign, rest } = lead;
  const saying = readSaying(words, lead, setting, carried);
  if (saying) return saying;
  refuseIfKeptElsewhere(words, vocabulary);
  const scaled = words.says(SCALING) && scoreAmong(words, vocabulary);
  if (scaled) refuseUnsized(scaled);
  if (!thingNamed(vocabulary, words) && rest.at(0)?.kind !== "quoted") {
    const change = changeIn(words, lead, vocabulary);
    const reading =
      (isLosing(act) || act === "sell" || sign
        ? undefined
        : readRatedWeapon(withoutItsPlace(rest), vocabulary)) ??
      readEither(words, setting, carried) ??
      (change && readChange(words, change, setting, carried)) ??
      (act || change?.isSure ? undefined : readSignedGear(words, vocabulary));
    if (reading) return reading;
    if (isExplanation(words, lead, setting)) return storyOf(words);
    // A figure that is no score's is the effect of whatever has it.
    if (change && change.before.length > 0 && rest.before(change.words).length === 0)
      return readGain(words, setting);
  }
  return act || sign ? readThing(words, lead, setting) : readName(words, setting, carried);
}
