import { leadOf } from "../clauses/lead.ts";
import { isGaining, isLosing, isPreamble } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import { FOOD } from "../english/nouns.ts";
import { bare, endOfName, isGear, isPortable, isThinglike, nameAtStart } from "../english/phrases.ts";
import { type Words } from "../english/tokens.ts";
import { formOf, isCurt } from "../english/verbs.ts";
import { SUBJECTS, wordSet } from "../english/words.ts";
import { type Change, findChange } from "../scores/changes.ts";
import { foodIn } from "../things/food.ts";
import { whatIsLost } from "../things/losses.ts";
import { nameAndCount } from "../things/names.ts";
import { heldAs, type Vocabulary } from "../vocabulary.ts";

/* Clauses that follow one another with no mark between them. */

/** Where a second verb begins in “drop axe take mace”. */
function secondOrderAt(words: Words): number {
  const isLike = (key: string): boolean => isCurt(key) && formOf(key) === formOf(words.key(0));
  const at = words.keys.findIndex(
    (key, place) => place > 1 && isLike(key) && !isPreamble(words.key(place - 1)),
  );
  return isCurt(words.key(0)) && at < words.length - 1 && endOfName(words.slice(1)) >= at ? at : 0;
}

/** Whether a thing is lost just before the change, as in “eat a meal +4 Stamina”. */
function followsALoss(words: Words, change: Change, vocabulary: Vocabulary): boolean {
  const { act, sign, rest } = leadOf(words, vocabulary);
  if (!isLosing(act) && sign !== "-" && !(act === "sell" && change.sign && !change.amount?.isApart))
    return false;
  const lost = nameAndCount(whatIsLost(rest.before(change.words), vocabulary), vocabulary).name;
  const [held] = heldAs(vocabulary, lost);
  // “Drop the helmet (+2 Endurance)” only says which helmet.
  if (lost.length === 0 || (act === "lose" && held?.bonuses)) return false;
  if (change.sign && isThinglike(lost) && act !== "pay") return true;
  const hasItsOwnWay =
    change.sign !== undefined || change.hasVerb || (act === "use" && change.before.key(-1) === "for");
  return hasItsOwnWay && (held !== undefined || foodIn(lost, vocabulary) !== undefined);
}

const ANOTHER_PART = idiom`^ ((+|-)? # ${FOOD} | (lose|drop|eat|found|gain|got) _)`;
const OF_THE_SAME_CHANGE = wordSet("to of from by ( =");

/** Whether the words after a change are a clause of their own: “-2 Stamina -1 Luck”, “find 2 gold a whistle”. */
function isFollowed(change: Change, vocabulary: Vocabulary): boolean {
  const { before, after, around, amount, act, isSure, hasVerb } = change;
  if (isSure && amount && after.says(ANOTHER_PART)) return true;
  if (isSure && isGaining(act) && /^an?$/.test(after.key(0)) && isPortable(nameAtStart(after))) return true;
  const next = findChange(after, vocabulary);
  if (!next?.isSure || next.before.length > 0 || next.words.has(OF_THE_SAME_CHANGE)) return false;
  // After a name, two changes may be all that it does, or a market's two prices.
  const isOfTheName =
    around.keys.includes("(") || (!hasVerb && isGear(before)) || next.scores[0] === change.scores[0];
  return before.length === 0 || (isSure && !isOfTheName);
}

const EATING = idiom`^ (eat|ate) +`;
const LOSS_AFTER_BRACKETS = idiom`> - # _`;

/** Where a second clause begins, or 0. */
function runOnAt(words: Words, vocabulary: Vocabulary): number {
  const change = findChange(words, vocabulary);
  if (!change) return secondOrderAt(words);
  if (words.keys.includes("or")) return 0;
  if (words.says(EATING) && change.isLife) return 1;
  // “Sword (+1 Skill) -3 Stamina”.
  const loss = words.placeOf(LOSS_AFTER_BRACKETS)?.[0];
  if (loss && findChange(words.slice(loss + 1), vocabulary)?.isLife) return loss + 1;
  const end = words.length - change.after.length;
  if (isFollowed(change, vocabulary)) return end;
  // “-3 Stamina lost lamp”.
  if (change.sign && words.key(end - 1) === "lost" && heldAs(vocabulary, bare(change.after)).length > 0)
    return end - 1;
  if (followsALoss(words, change, vocabulary)) return change.before.length;
  // “For 2 gold I buy a rope”.
  return change.before.keys.join() === "for" && change.after.has(SUBJECTS) ? end : 0;
}

export function runOn(words: Words, vocabulary: Vocabulary): Words[] {
  const at = runOnAt(words, vocabulary);
  return at > 0 ? [words.slice(0, at), ...runOn(words.slice(at), vocabulary)] : [words];
}
