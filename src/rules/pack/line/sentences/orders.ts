import { leadOf } from "../clauses/lead.ts";
import { isLosing } from "../english/doings.ts";
import { EDIBLES } from "../english/nouns.ts";
import { isPortable, isSentence, nameAtStart } from "../english/phrases.ts";
import { type Words } from "../english/tokens.ts";
import { CONDITIONS, unionOf, wordSet } from "../english/words.ts";
import { findChange } from "../scores/changes.ts";
import { USED, WORN } from "../things/effects.ts";
import { nameAndCount } from "../things/names.ts";
import { purseOf, thingNamed, type Vocabulary } from "../vocabulary.ts";

/* A book's own instruction, set apart from its story: “you are fed bread and cheese (restore 3 Endurance)”. */

const NOT_NOW = unionOf(CONDITIONS, WORN, USED, wordSet("when whenever each per will can or"));

/** Where the brackets are that hold one. After a potion or a shield they say what that does. */
export function orderIn(words: Words, vocabulary: Vocabulary): [open: number, close: number] | undefined {
  const open = words.keys.lastIndexOf("(");
  const close = words.keys.includes(")", open) ? words.keys.indexOf(")", open) : words.length;
  const [before, inside] = [words.slice(0, Math.max(0, open)), words.slice(open + 1, close)];
  const { doing, isSure, hasVerb, scores } = (open > 0 && findChange(inside, vocabulary)) || {};
  if (!isSure || !hasVerb || !doing?.isHeros || doing.form !== "plain" || inside.has(NOT_NOW))
    return undefined;
  const { act, rest } = leadOf(before, vocabulary);
  const { name } = nameAndCount(nameAtStart(rest), vocabulary);
  const isGear = thingNamed(vocabulary, name) || (isPortable(name) && !name.has(EDIBLES));
  const isItsOwn =
    isGear && (act || !isSentence(before)) && (!isLosing(doing.act) || scores?.[0]?.name !== vocabulary.life);
  const other = findChange(before, vocabulary);
  const isItsPrice = scores?.[0] === purseOf(vocabulary);
  return isItsOwn || isItsPrice || (other && other.scores[0] !== purseOf(vocabulary))
    ? undefined
    : [open, close];
}
