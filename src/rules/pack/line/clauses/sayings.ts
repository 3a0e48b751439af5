import { isLosing } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import { afterName, bare, hasFigure, isPortable, isThinglike, nameAtStart } from "../english/phrases.ts";
import { Words } from "../english/tokens.ts";
import { BEING, HERO, HEROS, RELATIVES, unionOf } from "../english/words.ts";
import { type Carried, LEFT_OUT, type Reading, type Setting } from "../reading.ts";
import { findChange } from "../scores/changes.ts";
import { headingAmong } from "../things/details.ts";
import { readGain } from "../things/gains.ts";
import { listedName } from "../things/headings.ts";
import { readListed } from "../things/lists.ts";
import { purseOf, scoreNamed, thingNamed, type Vocabulary } from "../vocabulary.ts";
import { type Lead, leadOf } from "./lead.ts";
import { readSwap } from "./swaps.ts";

/* Clauses of a set form, which say all that there is to say. */

const isAWordAlone = (words: Words, vocabulary: Vocabulary): boolean =>
  words.length === 1 &&
  !hasFigure(words) &&
  !isPortable(words) &&
  !thingNamed(vocabulary, words) &&
  !scoreNamed(vocabulary, words);

/** “Get the codeword Acid”, “you are cursed (−1 Luck)”. */
function readOnAList(
  { act, doing, sign, rest }: Lead,
  setting: Setting,
  carried: Carried,
): Reading | undefined {
  const { vocabulary, heading } = setting;
  const named = thingNamed(vocabulary, rest)
    ? undefined
    : listedName(rest.after(unionOf(HERO, BEING)), vocabulary);
  if (!named && act && findChange(rest, vocabulary)?.before.length === 0) return undefined;
  // “Lose the codeword Acid and get Anvil”.
  const another = act && isAWordAlone(rest, vocabulary) ? carried.list : undefined;
  const list = named?.heading ?? (heading?.isList ? heading : another);
  const isLost = isLosing(act ?? carried.act) || doing?.sense === "part" || sign === "-";
  return list && readListed(named?.name ?? rest, list, isLost, setting);
}

const GONE = idiom`^ ${HEROS} _ _? (is|are) all? (gone|lost|stolen) $`;

/** “Lose all your possessions and money”, “your gold is gone”. */
function readAllTheMoney(
  words: Words,
  { vocabulary, sentence }: Setting,
  { act, isJoined }: Carried,
): Reading | undefined {
  const isGone =
    words.says(GONE) ||
    (isLosing(act) && isJoined && sentence?.keys.includes("all") && afterName(words).length === 0);
  const score = isGone ? scoreNamed(vocabulary, bare(nameAtStart(words))) : undefined;
  return score && score === purseOf(vocabulary)
    ? { entries: [{ score: score.name, by: 0, how: "set" }], choices: [LEFT_OUT] }
    : undefined;
}

const CLASSED_AS = idiom`(is|are|=|counts as|count as) (a|an|#)? _ _? (item|items) ($|${RELATIVES})`;

/** “The Canteen is a Backpack Item”, “the rope counts as 2 items”. */
function readClassed(words: Words, setting: Setting): Reading | undefined {
  const [at = 0] = words.placeOf(CLASSED_AS) ?? [];
  const remark = words.keys.findIndex((key, place) => place > at && RELATIVES.has(key));
  const [name, said] = [words.slice(0, at), words.slice(at, remark < 0 ? undefined : remark)];
  const heading = headingAmong(said, setting.vocabulary);
  if (!heading || !isThinglike(name) || afterName(name).length > 0 || leadOf(name, setting.vocabulary).act)
    return undefined;
  const size = said.tokens.find(({ kind, key }) => kind === "number" && key !== "1");
  const more = size ? `(${size.key} items)` : words.slice(at + said.length).text;
  return readGain(new Words(`${name.text} ${more}`), { ...setting, heading });
}

export const readSaying = (
  words: Words,
  lead: Lead,
  setting: Setting,
  carried: Carried,
): Reading | undefined =>
  readSwap(words, lead, setting) ??
  readOnAList(lead, setting, carried) ??
  readAllTheMoney(words, setting, carried) ??
  readClassed(words, setting);
