import { formatNotation, parseNotation } from "../../../dice/notation.ts";
import { parseWholeNumber } from "../../../parse.ts";
import { PACK_LIMITS } from "../../nature.ts";
import { idiom } from "../english/idioms.ts";
import { AMMUNITION, MEASURES, UNITS } from "../english/nouns.ts";
import { afterName, isParticiple, isSentence, nameAtStart, THE_SAME } from "../english/phrases.ts";
import { type Token, Words } from "../english/tokens.ts";
import {
  ADVERBS,
  ARTICLES,
  CONTAINING,
  DEFINITE,
  EDGES,
  EXPLAINING,
  FIGHT_WORDS,
  HERO,
  PLACING,
  PRONOUNS,
  RELATIVES,
  SUBJECTS,
  TIMES,
  TO_HERO,
  unionOf,
  wordSet,
} from "../english/words.ts";
import { type Setting } from "../reading.ts";
import { type Change, findChange, sure } from "../scores/changes.ts";
import { type Heading, headingNamed, knownThing, type Vocabulary } from "../vocabulary.ts";
import { isPlural } from "./counts.ts";
import { isEffect, USED, WORN } from "./effects.ts";
import { remarksIn, startOfRemarks } from "./remarks.ts";

/* What is said about a thing after its name: “Shield (Special Item, +2 CS)”, “Axe 1d8”, “Potion, restores 4 Stamina”. */

export interface Details {
  name: Words;
  heading?: Heading;
  effects: Change[];
  dice?: string;
  doses?: number;
  count?: Token;
  /** How many places in the pack it takes. */
  room?: number;
  /** What it comes with, as a quiver does with arrows. */
  contents?: Words;
  /** The words after dice, such as “edged”. */
  others: string[];
  /** What was said of it that the sheet cannot apply. */
  note?: string;
}

const WHERE =
  wordSet(`pocket pockets backpack pack belt special item items weapon weapons here there way floor ground
  table body bodies corpse you your me my it them his her their box list section`);
/** It says only where a thing is found, carried or noted. */
export const WHEREABOUTS = idiom`^ (${PLACING} … ${WHERE} | (carried|worn|slung|kept|strapped|tucked) )`;
const TAKING_IT = idiom`^ (which|that)? ${HERO} (may|can|now|decide to|~ly)* (take|keep|steal|pocket|took|kept|add) | ^ with ${TO_HERO} $`;
export const DOSES = idiom`^ (there|is|are|good|only|enough|sufficient|for|with|has|${CONTAINING})*
  # (dose|doses|measure|measures|use|uses|charge|charges|draughts|swigs) (only|left)? $ | ^ enough for # (potion|potions) $`;
export const IN_UNITS = idiom`^ (# ${UNITS} | (box|pack|set|bundle|bag) of #) $`;
const ROOM = idiom`^ ((${RELATIVES}|${THE_SAME})? (counts as | takes up? | occupies | fills))? # (backpack|pack)? item? (items|spaces|slots|places) (in _ _)? $`;
const CONTENTS = idiom`^ (${RELATIVES}|${THE_SAME})? (${CONTAINING}|of) (#|enough|sufficient) _`;
const SO_MUCH_AMMUNITION = idiom`^ # ${AMMUNITION} $`;
export const ABOUT_WEAPONS =
  wordSet(`damage dmg dam does deals each edged pierce piercing blunt defensive slashing bludgeoning
  hand to melee ranged pointed missile gun thrown str db + / :`);
const LENGTHS = wordSet("ft yds m");
const LIMITING = wordSet("when if against while unless only");

/** After more words than this, a figure is only a part of what they say. */
const LONGEST_LEAD = 5;

/** The one that is named anywhere among these words. */
export function headingAmong(words: Words, vocabulary: Vocabulary): Heading | undefined {
  const named = (size: number): (Heading | undefined)[] =>
    words.keys.map((_, at) => headingNamed(vocabulary, words.slice(at, at + size)));
  const headings = [...named(2), ...named(1)].filter((heading) => heading?.isOffered);
  return headings.find((heading) => heading?.group) ?? headings[0];
}

/** “d6+d6” are 2d6. */
function diceIn({ tokens }: Words): string | undefined {
  const [first, second, third] = tokens.flatMap(({ kind, key }) => (kind === "dice" ? key : []));
  const isTwice = first?.startsWith("d") && first === second && !third;
  return first && formatNotation(sure(parseNotation(isTwice ? `2${first}` : first)));
}

/** “With 2 rubies set in it” and “holds 2 pints” are no more things. */
const isOtherThings = (words: Words): boolean =>
  !words.has(PRONOUNS) &&
  (words.has(AMMUNITION) || (!words.has(MEASURES) && (isPlural(words) || words.keys.includes("of"))));

function addNote(details: Details, { text }: Words): void {
  details.note = details.note ? `${details.note}, ${text}` : text;
}

const PROTECTS = idiom`^ (protects|absorbs) # $`;

function takeInEffect(details: Details, said: Words, vocabulary: Vocabulary): boolean {
  const change = findChange(said.says(PROTECTS) ? new Words(`-${said.key(1)} damage`) : said, vocabulary);
  if (!change || change.before.length > LONGEST_LEAD || !isEffect(change, details.name, vocabulary))
    return false;
  // In “sword 1d10 vest +2 CDV”, the effect is another thing's.
  if (diceIn(change.before) && change.before.at(-1)?.kind !== "dice") return false;
  details.dice ??= diceIn(change.before);
  details.effects.push(change);
  // The sheet cannot apply “against trolls”, so the player must see it.
  if (change.after.has(LIMITING) && ![USED, WORN, FIGHT_WORDS].some((some) => change.after.has(some)))
    addNote(details, said.trimmed(EDGES));
  return true;
}

/** Takes in one remark, if it is understood. */
function takeIn(details: Details, said: Words, isBracketed: boolean, vocabulary: Vocabulary): boolean {
  const words = said.key(0) === "-" ? said : said.trimmed(EDGES);
  const heading = headingNamed(
    vocabulary,
    RELATIVES.has(afterName(words).key(0)) ? nameAtStart(words) : words,
  );
  const number = words.tokens.find(({ kind }) => kind === "number");
  const isAboutAWeapon = words.tokens.every(
    ({ kind, key }, at) =>
      kind === "dice" ||
      ABOUT_WEAPONS.has(key) ||
      (at > 0 && [key, words.key(at + 1)].some((each) => LENGTHS.has(each))),
  );
  if (heading) details.heading = heading;
  else if (isAboutAWeapon && (vocabulary.weapon || diceIn(words))) {
    details.dice ??= diceIn(words);
    details.others.push(...words.keys);
  } else if (number && words.says(DOSES))
    details.doses = sure(parseWholeNumber(number.key, PACK_LIMITS.doses));
  else if (number && words.says(IN_UNITS)) details.count = number;
  else if (number && number.key !== "0" && words.says(ROOM))
    details.room = sure(parseWholeNumber(number.key, PACK_LIMITS.doses));
  else if (takeInEffect(details, said, vocabulary)) return true;
  else if (words.says(CONTENTS) && isOtherThings(words.after(THE_SAME)))
    details.contents = words.after(RELATIVES).after(THE_SAME).slice(1);
  else if (isBracketed && words.says(SO_MUCH_AMMUNITION)) details.contents = words;
  else if (words.says(WHEREABOUTS)) details.heading ??= headingAmong(words, vocabulary);
  else return said.says(TAKING_IT);
  return true;
}

const A_COUNT = idiom`^ (${TIMES}? # | # ${TIMES}) $`;
const isSizeOrCount = (part: Words): boolean =>
  part.says(A_COUNT) || part.keys.some((key) => key !== "-" && MEASURES.has(key));

/** Whether a remark that is not understood is more of a name, as in “Lyre (musical)” and “key to the cellar”. */
function isOfAName(part: Words, isBracketed: boolean, vocabulary: Vocabulary): boolean {
  const isClause =
    part.has(SUBJECTS) || RELATIVES.has(part.key(0)) || THE_SAME.has(part.key(0)) || isParticiple(part, 0);
  return (
    !isClause &&
    !findChange(part, vocabulary) &&
    (isBracketed ? part.length <= 3 && !isSentence(part) : part.length <= 5)
  );
}

/** Outside brackets, these begin what is no business of the thing's. */
const STORY_GOES_ON = unionOf(PLACING, EXPLAINING, ADVERBS);

/** In a jotting, a short remark that is not understood is more of the name. In a sentence, where a thing was is left out. */
export function detailsOf(words: Words, { vocabulary, isTold }: Setting): Details {
  const start = startOfRemarks(words, vocabulary);
  const details: Details = { name: words.slice(0, start), effects: [], others: [] };
  let isNameOpen = true;
  for (const { parts, isBracketed, end } of remarksIn(words, start)) {
    const left = parts.filter((part) => !takeIn(details, part, isBracketed, vocabulary));
    const isPlace = (part: Words): boolean =>
      PLACING.has(part.key(0)) && (ARTICLES.has(words.key(0)) || part.has(DEFINITE));
    const isApart = !isBracketed && (isTold || words.key(start) === ":" || left.some(isPlace));
    const isMoreName =
      !isApart &&
      !knownThing(vocabulary, details.name) &&
      left.every((part) => isOfAName(part, isBracketed, vocabulary));
    isNameOpen &&= left.length === parts.length && (isMoreName || left.every(isSizeOrCount));
    for (const part of left) {
      if (isNameOpen) details.name = words.slice(0, end);
      else if (isBracketed || part.key(0) === "for" || !STORY_GOES_ON.has(part.key(0)))
        addNote(details, part.endingBefore(EDGES).after(RELATIVES));
    }
  }
  return details;
}
