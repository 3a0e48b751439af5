import { refuse } from "../../../refusal.ts";
import { type Entry, itemsIn } from "../../entries.ts";
import { isLosing } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import { isInBrackets } from "../english/phrases.ts";
import { type Words } from "../english/tokens.ts";
import { COSTING, DAMAGE, HEROS, TO_HERO, TO_OTHERS, wordSet } from "../english/words.ts";
import {
  askingInPassing,
  type Carried,
  choiceOf,
  LEFT_OUT,
  type Reading,
  type Setting,
  storyOf,
} from "../reading.ts";
import { type Change, findChange } from "../scores/changes.ts";
import { directionOf, isStanding } from "../scores/direction.ts";
import { choicesFor, readScore } from "../scores/scores.ts";
import { isUnsettled } from "../scores/unsettled.ts";
import { purseOf } from "../vocabulary.ts";
import { readWordsAfter } from "./after-a-change.ts";
import { readWordsBefore } from "./before-a-change.ts";

/* A clause that has a change to a score in it. */

const ENEMIES = wordSet("enemy enemy's enemies foe opponent opponent's");
const DEALT_BY_HERO = idiom`deal~ | inflict~ | hitting | i hit`;

/** “Enemy -2 Stamina”, “the orc loses 2” and “I deal 2 damage” are no wound of the hero's. */
function isAnEnemys({ before, words, around, isLife, doing }: Change): boolean {
  if (!isLife || around.has(TO_HERO) || around.has(HEROS) || isInBrackets(before) || words.key(0) === "(")
    return false;
  const isDealt =
    doing?.isHeros === true && !doing.isPassive && around.before(words.slice(-1)).says(DEALT_BY_HERO);
  // A reader may call the hero “he”.
  const isNamed = words.keys.includes("loses") && before.length > 0 && !/^s?he$/.test(before.key(-1));
  return isDealt || isNamed || before.has(ENEMIES);
}

const hasNoWay = (change: Change): boolean =>
  !change.act &&
  change.before.length === 0 &&
  (!directionOf(change) || (!change.sign && change.after.key(0) === "for"));

const TO_ANOTHER = idiom`^ to (the|a|an|${TO_OTHERS})`;
const ASKING_FOR_IT = idiom`please | in advance | , (sir|my lord)`;

/** “For 2 gold”, or a bare sum after a purchase or a night's lodging. */
function isAPrice(
  change: Change,
  { vocabulary, isBuying, sentence }: Setting,
  { act, isAfterAService }: Carried,
): boolean {
  const isAskedFor = isAfterAService || sentence?.says(ASKING_FOR_IT);
  const isOwed = hasNoWay(change) && (isBuying || (!act && (isAskedFor || change.after.says(TO_ANOTHER))));
  return (
    change.scores[0] === purseOf(vocabulary) &&
    Boolean(isOwed || (change.before.keys.join() === "for" && change.after.length === 0))
  );
}

/** What a figure does that has no verb of its own. Nothing if “lose 2 Stamina, 5 gold” may be a wound and a find. */
function inherited(
  change: Change,
  { sentence }: Setting,
  { act, isAfterAComma }: Carried,
): Change | undefined {
  const { kind } = change.scores[0] ?? {};
  // What has been used up does good, and what has been sold brings money.
  if ((act === "use" && change.isLife && !change.hasVerb) || (act === "sell" && kind === "counter"))
    return { ...change, act: "gain" };
  if (!hasNoWay(change)) return change;
  if (!isLosing(act) || !change.isSure) return { ...change, act };
  if (kind === "rising")
    return sentence?.has(DAMAGE) || sentence?.has(COSTING) ? { ...change, act: "gain" } : undefined;
  return kind === "counter" && isAfterAComma ? undefined : { ...change, act };
}

/** Those entries and one more, if the words after them change another score, which would otherwise be passed over. */
function changeLeftOver({ after }: Change, entries: Entry[], setting: Setting): Entry[] | undefined {
  const next = findChange(after, setting.vocabulary);
  const isNew = !entries.some((entry) => "score" in entry && entry.score === next?.scores[0]?.name);
  return next?.isSure && next.amount && (next.sign ?? next.hasVerb) && isNew && directionOf(next)
    ? [...entries, ...readScore(next, after, setting).entries]
    : undefined;
}

const WISHING = idiom`(wish|want) to`;
const SHARING = wordSet("split shared divided between among");

/** Nothing if its figure turns out to be a thing's. */
export function readChange(
  words: Words,
  found: Change,
  setting: Setting,
  carried: Carried,
): Reading | undefined {
  if (isAPrice(found, setting, carried)) return readScore({ ...found, act: "pay" }, words, setting);
  // “If you have 10 gold and wish to pay”.
  if (found.act === "have" && found.scores[0]?.kind === "counter" && setting.sentence?.says(WISHING))
    return askingInPassing(...choicesFor(found, found.scores, [-1, 1]), LEFT_OUT);
  const change = inherited(found, setting, carried);
  if (!change) return askingInPassing(...choicesFor(found, found.scores));
  const { scores, before, after, isAttack } = change;
  // “Lose 2 Stamina, leaving me on 9”.
  if (scores.length === 0 && !isAttack && setting.sentence?.length !== words.length && isStanding(change))
    return storyOf(words);
  if (isAnEnemys(change)) return askingInPassing(...choicesFor(change, scores, [-1]), LEFT_OUT);
  // Only where there are dollars is there a party to share them.
  if (
    after.has(SHARING) &&
    scores[0]?.kind === "counter" &&
    !setting.vocabulary.coin &&
    !change.words.keys.includes("worth")
  )
    refuse("unanswered", "Give each one’s share, and not the total.");
  const reading = (before.length > 0 ? readWordsBefore : readWordsAfter)(words, change, setting);
  if (!reading?.entries[0] || itemsIn(reading.entries).length > 0) return reading;
  const withNext = changeLeftOver(change, reading.entries, setting);
  if (withNext) return askingInPassing(choiceOf(...withNext), choiceOf(...reading.entries), LEFT_OUT);
  return isUnsettled(change, setting.sentence)
    ? askingInPassing(choiceOf(...reading.entries), LEFT_OUT)
    : reading;
}
