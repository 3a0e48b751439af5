import { leadOf } from "../clauses/lead.ts";
import { isGaining, isLosing, isPreamble } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import { FOOD } from "../english/nouns.ts";
import { bare, endOfName, isGear, isPortable, isThinglike, nameAtStart } from "../english/phrases.ts";
import { Words } from "../english/tokens.ts";
import { formOf, isCurt } from "../english/verbs.ts";
import { SUBJECTS, wordSet } from "../english/words.ts";
import { type Clause } from "../reading.ts";
import { type Change, findChange } from "../scores/changes.ts";
import { countIn } from "../things/counts.ts";
import { foodIn } from "../things/food.ts";
import { listedName } from "../things/headings.ts";
import { whatIsLost } from "../things/losses.ts";
import { nameAndCount } from "../things/names.ts";
import { heldAs, thingNamed, type Vocabulary } from "../vocabulary.ts";
import { afterwordIn } from "./afterwords.ts";
import { cutsIn, JOINERS } from "./cuts.ts";
import { goesOn } from "./joins.ts";
import { orderIn } from "./orders.ts";
import { withRolls } from "./rolls.ts";

/* Cutting a line into clauses, each of which is one thing or one change. */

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

const LOSS_AFTER_BRACKETS = idiom`> - # _`;
const ANOTHER_PART = idiom`^ ((+|-)? # ${FOOD} | (lose|drop|eat|found|gain|got) _)`;
const OF_THE_SAME_CHANGE = wordSet("to of from by ( =");

/** Where a second clause begins with nothing before it: “-2 Stamina -1 Luck”, “for 2 gold I buy a rope”. */
function runOnAt(words: Words, vocabulary: Vocabulary): number {
  const change = findChange(words, vocabulary);
  if (!change) return secondOrderAt(words);
  if (words.keys.includes("or")) return 0;
  if (/^(eat|ate)$/.test(words.key(0)) && words.key(1) === "+" && change.isLife) return 1;
  // “Sword (+1 Skill) -3 Stamina”.
  const loss = words.placeOf(LOSS_AFTER_BRACKETS)?.[0];
  if (loss && findChange(words.slice(loss + 1), vocabulary)?.isLife) return loss + 1;
  const isFirst = change.before.length === 0;
  const isOpen =
    isFirst || (change.isSure && !words.keys.includes("(") && (change.hasVerb || !isGear(change.before)));
  const next = isOpen ? findChange(change.after, vocabulary) : undefined;
  // After a name, two sums are a market's two prices.
  const isAnother = next?.isSure && (isFirst || next.scores[0] !== change.scores[0]);
  if (isAnother && next.before.length === 0 && !next.words.has(OF_THE_SAME_CHANGE))
    return words.length - change.after.length;
  if (
    change.isSure &&
    isGaining(change.act) &&
    /^an?$/.test(change.after.key(0)) &&
    isPortable(nameAtStart(change.after))
  )
    return words.length - change.after.length;
  if (change.isSure && change.amount && change.after.says(ANOTHER_PART))
    return words.length - change.after.length;
  // “-3 Stamina lost lamp”.
  if (change.sign && change.words.key(-1) === "lost" && heldAs(vocabulary, bare(change.after)).length > 0)
    return words.length - change.after.length - 1;
  if (followsALoss(words, change, vocabulary)) return change.before.length;
  return change.before.keys.join() === "for" && change.after.has(SUBJECTS) ? change.words.length + 1 : 0;
}

function runOn(words: Words, vocabulary: Vocabulary): Words[] {
  const at = runOnAt(words, vocabulary);
  return at > 0 ? [words.slice(0, at), ...runOn(words.slice(at), vocabulary)] : [words];
}

/** A name of the book's may have a comma or an “and” in it. */
function isOneThing(words: Words, vocabulary: Vocabulary): boolean {
  const { rest: whole } = leadOf(words, vocabulary);
  const rest = listedName(whole, vocabulary)?.name ?? whole;
  const known = thingNamed(vocabulary, rest) ?? thingNamed(vocabulary, countIn(rest)?.name ?? rest);
  return known !== undefined && cutsIn(new Words(known.name)).length >= Math.max(1, cutsIn(words).length);
}

/** No name that is worth keeping whole has more commas than this. */
const MOST_JOINS = 3;
const COMMAS = wordSet(", -");

/** Each with the mark that comes before it. */
function piecesOf(words: Words, vocabulary: Vocabulary): [mark: string, words: Words][] {
  const cuts = [-1, ...cutsIn(words), words.length];
  const end = cuts.length - 1;
  const markAt = (cut: number): string => (cut === 0 ? "" : words.key(cuts[cut] ?? 0));
  const between = (first: number, last: number): Words =>
    words.slice((cuts[first] ?? 0) + 1, cuts[Math.min(end, last)]).endingBefore(COMMAS);
  function isGoingOn(first: number, last: number): boolean {
    const [soFar, next] = [between(first, last), between(last, last + 1)];
    const isWords = soFar.length > 0 && next.length > 0 && !afterwordIn(next, vocabulary);
    return isWords && goesOn(markAt(last), next, soFar, between(first, last + MOST_JOINS), vocabulary);
  }
  const pieces: [string, Words][] = [];
  for (let first = 0; first < end; ) {
    let last = Math.min(end, first + 1 + MOST_JOINS);
    while (last > first + 1 && !isOneThing(between(first, last), vocabulary)) last--;
    while (last < end && isGoingOn(first, last)) last++;
    if (between(first, last).length > 0) pieces.push([markAt(first), between(first, last)]);
    first = last;
  }
  return pieces;
}

/** Brackets that hold an order are no remark on what comes before them. */
function piecesAroundOrders(words: Words, vocabulary: Vocabulary): [mark: string, words: Words][] {
  const pieces = piecesOf(words, vocabulary);
  return pieces.flatMap(([mark, piece]) => {
    const [open, close] = orderIn(piece, vocabulary) ?? [];
    if (open === undefined || close === undefined) return [[mark, piece]];
    const marked = (first: string, some: Words): [string, Words][] =>
      piecesAroundOrders(some, vocabulary).map(([own, part]) => [own || first, part]);
    return [
      ...marked(mark, piece.slice(0, open)),
      ...marked("(", piece.slice(open + 1, close)),
      ...marked(";", piece.slice(close + 1)),
    ];
  });
}

const ORDERING = wordSet("( : -");
const STOPS = wordSet(". ! ? ; ( : - but then");

export function clausesOf(line: Words, vocabulary: Vocabulary): Clause[] {
  const clauses: Clause[] = [];
  for (const [mark, words] of piecesAroundOrders(line, vocabulary)) {
    // “It” is the thing, and not where that was put.
    const meant = clauses.findLast(
      (clause, place) => place === 0 || leadOf(clause.words, vocabulary).act !== "either",
    );
    if (meant && afterwordIn(words, vocabulary)) {
      // What has been lost stays lost. Otherwise the last word counts.
      if (!meant.afterword || !isLosing(afterwordIn(meant.afterword, vocabulary)?.act))
        meant.afterword = words;
      continue;
    }
    const open = words.keys.findLastIndex(
      (key, at) => key === "(" && at > 0 && afterwordIn(words.slice(at), vocabulary),
    );
    for (const each of runOn(open > 0 ? words.slice(0, open) : words, vocabulary))
      clauses.push({
        words: each,
        isOrder: ORDERING.has(mark) && findChange(each, vocabulary) !== undefined,
        isJoined: JOINERS.has(mark),
        isFresh: STOPS.has(mark),
      });
    if (open > 0) (clauses.at(-1) as Clause).afterword = words.slice(open);
  }
  return withRolls(clauses, vocabulary);
}
