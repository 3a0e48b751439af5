import { type Entry } from "../../entries.ts";
import { idiom } from "../english/idioms.ts";
import { CONSUMABLES, NUMBERED } from "../english/nouns.ts";
import { bare, endOfName, endsInIng, isPortable, nameAtStart } from "../english/phrases.ts";
import { type Words } from "../english/tokens.ts";
import { formOf } from "../english/verbs.ts";
import {
  COSTING,
  FIGHT_WORDS,
  GAINS,
  LOSSES,
  PEOPLE,
  PREPOSITIONS,
  TIMES,
  wordSet,
} from "../english/words.ts";
import { asAThing, asking, choiceOf, type Reading, type Setting } from "../reading.ts";
import { type Change, findChange } from "../scores/changes.ts";
import { directionOf, REMAINING } from "../scores/direction.ts";
import { choicesFor, readScore } from "../scores/scores.ts";
import { countIn, isPlural } from "../things/counts.ts";
import { thingNamed, type Vocabulary } from "../vocabulary.ts";
import { leadOf } from "./lead.ts";
import { priceChoice, priceOf, readExchange, readPaidFor } from "./trades.ts";

/* A change to a score that has words after it: its reason, what it pays for, or the rest of a name. */

const REASON = idiom`^ (${PREPOSITIONS} | - | → | ⇒ | ${wordSet(">")} | lying | each | (${GAINS}|${LOSSES}|${REMAINING}) _? $)`;
/** After these, no more words can make a name of it. */
const CLOSING = wordSet("piece pieces coin coins crown crowns point points pts gp gc )");

function isReason(words: Words, change: Change): boolean {
  const { after } = change;
  const isDeed =
    directionOf(change) !== undefined && endsInIng(after.key(0)) && (after.length > 1 || change.hasVerb);
  return endOfName(words.slice(change.words.length - 1)) === 1 || after.says(REASON) || isDeed;
}

/** “10 warriors for 50 gold”. */
function readPriced(words: Words, change: Change, setting: Setting): Reading | undefined {
  const found =
    change.after.key(0) === "for" ? findChange(change.after.slice(1), setting.vocabulary) : undefined;
  const price = found?.before.length === 0 && priceOf(found, setting.vocabulary);
  if (!price) return undefined;
  const isSale = change.act === "sell";
  return readExchange(
    words,
    readScore(isSale ? { ...change, act: "lose" } : change, words, setting),
    isSale ? price : -price,
    setting,
  );
}

/** “5gp rope” and “+1 Luck bronze key” may have a thing in them. */
function askingIfAThingToo(words: Words, change: Change, entries: Entry[], vocabulary: Vocabulary): Reading {
  const [alone, { after }] = [choiceOf(...entries), change];
  const both = { label: `That, and ${after.text}`, text: `${alone.text}, ${after.text}` };
  return asking(
    alone,
    both,
    ...(priceOf(change, vocabulary) ? [priceChoice(after, change, vocabulary)] : []),
    asAThing(words),
  );
}

/** The change comes first. Words after it are its reason, or make a name of it, as in “2 gold rings”. Nothing for a name. */
export function readWordsAfter(words: Words, change: Change, setting: Setting): Reading | undefined {
  const { vocabulary } = setting;
  const { after, amount, sign, scores, isSure, hasVerb } = change;
  const [direction, isCounter] = [directionOf(change), scores[0]?.kind === "counter"];
  // “Luck x2” is two Luck spells, in a book that has them.
  const counted = countIn(bare(leadOf(words, vocabulary).rest));
  if (
    counted &&
    thingNamed({ ...vocabulary, held: [] }, counted.name) &&
    (change.words.has(TIMES) || after.length > 0)
  )
    return undefined;
  // “Drink one health potion”.
  if (
    CONSUMABLES.has(after.key(0)) &&
    !sign &&
    !change.words.has(CLOSING) &&
    (change.act === "use" || !direction)
  )
    return undefined;
  const reading = readScore(change, words, setting);
  if (after.length === 0 || !amount) return reading;
  // A ledger puts what is spent in brackets: “($15) rope”.
  if (change.words.key(0) === "(" && change.words.key(-1) === ")" && !sign && priceOf(change, vocabulary))
    return asking(priceChoice(after, change, vocabulary), ...choicesFor(change, scores, [-1, 1]));
  if (!direction && after.has(COSTING)) return readScore({ ...change, act: "pay" }, words, setting);
  const traded = readPaidFor(words, change, setting) ?? readPriced(words, change, setting);
  if (traded || isReason(words, change)) return traded ?? reading;

  const isClosed = change.words.has(CLOSING) || amount.kind === "money";
  const mayBeAThing = after.length < 4 && !hasVerb && !after.has(PEOPLE) && !after.has(FIGHT_WORDS);
  if (mayBeAThing && reading.entries.length > 0 && (isClosed ? !sign : sign?.key === "+" && !isCounter))
    return askingIfAThingToo(words, change, reading.entries, vocabulary);
  if (isClosed || (direction && isSure && (!isCounter || formOf(change.words.key(-1))))) return reading;
  const name = nameAtStart(after);
  const isName = !isSure || isPlural(name) || isPortable(name) || name.has(NUMBERED) || amount.key === "1";
  return isName
    ? undefined
    : asking(...choicesFor(change, scores, direction && [direction]), asAThing(words));
}
