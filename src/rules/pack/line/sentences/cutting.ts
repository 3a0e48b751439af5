import { leadOf } from "../clauses/lead.ts";
import { isLosing } from "../english/doings.ts";
import { Words } from "../english/tokens.ts";
import { wordSet } from "../english/words.ts";
import { type Clause } from "../reading.ts";
import { findChange } from "../scores/changes.ts";
import { countIn } from "../things/counts.ts";
import { listedName } from "../things/headings.ts";
import { thingNamed, type Vocabulary } from "../vocabulary.ts";
import { afterwordIn } from "./afterwords.ts";
import { cutsIn, JOINERS } from "./cuts.ts";
import { goesOn } from "./joins.ts";
import { orderIn } from "./orders.ts";
import { withRolls } from "./rolls.ts";
import { runOn } from "./run-ons.ts";

/* Cutting a line into clauses, each of which is one thing or one change. */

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
