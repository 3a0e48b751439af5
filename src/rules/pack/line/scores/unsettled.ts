import { isLosing } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import { CONSUMABLES, EDIBLES, FOOD } from "../english/nouns.ts";
import { beforeBrackets, outsideBrackets } from "../english/phrases.ts";
import { type Words } from "../english/tokens.ts";
import { CONDITIONS, EDGES, ENOUGH, HERO } from "../english/words.ts";
import { USED, WORN } from "../things/effects.ts";
import { type Change } from "./changes.ts";

/* A change that may not be for the sheet now. */

const THIS_REMEDY = idiom`^ this _? ${CONSUMABLES}`;
const ENOUGH_TO = idiom`${ENOUGH} … to`;
const WHAT_IT_WILL_DO = idiom`(it | each …) will (add|increase|restore) | each of which | can be used | to (cast|use) > $ | at (a later|any time)`;
const LATER = idiom`after the? (#|first) _? (round|rounds) | (when|whenever|once) (${HERO}|it is)? (${USED}|chewed|taken|used|eat|use|swallow)`;

/** It is what a thing can do, or it comes later in a fight. */
function isForLater({ words, after, around, doing }: Change): boolean {
  if (after.says(LATER) || (around.says(WHAT_IT_WILL_DO) && !after.keys.includes("duration"))) return true;
  if (around.says(THIS_REMEDY) && doing?.form === "third") return true;
  return around.before(words.slice(1)).says(ENOUGH_TO) && !around.has(EDIBLES) && !around.has(FOOD);
}

const ON_TERMS = idiom`^ ((if|when) (${USED}|${WORN}|used) | for (each|every) | unless) | at any time`;
const UP_TO = idiom`up to #`;

const termsOf = ({ after }: Change): Words => outsideBrackets(after).endingBefore(EDGES);

function mayNotHappen(change: Change, sentence: Words | undefined): boolean {
  const { words, doing } = change;
  if (doing?.isDenied || sentence?.says(ON_TERMS)) return true;
  return (
    (termsOf(change).has(CONDITIONS) && doing?.act !== "heal") || (isLosing(doing?.act) && words.says(UP_TO))
  );
}

const MORE_THAN_ONE_FIGHT = idiom`all | future | until | rest of | next # (fights|battles|combats)`;
const EVERY_TIME = idiom`(every|each) time | (in|on) each ($|of)`;
const FOR_EACH = idiom`(per|each|every) _`;
const EACH_PERSON = idiom`(per|each|every) of? (player~|person|character~|member|head|you|pc)`;
const EACH_ROUND = idiom`(per|each|every) attack? round`;

function happensAgain(change: Change, sentence: Words | undefined): boolean {
  const [{ around, isAttack }, terms] = [change, termsOf(change)];
  if (around.says(EVERY_TIME) || (isAttack && sentence?.says(MORE_THAN_ONE_FIGHT))) return true;
  // What goes on fight rolls goes on each round's.
  if (isAttack && around.says(EACH_ROUND)) return false;
  return (
    (terms.says(FOR_EACH) && !terms.says(EACH_PERSON)) ||
    beforeBrackets(around).says(EACH_ROUND) ||
    around.keys.includes("etc")
  );
}

export const isUnsettled = (change: Change, sentence: Words | undefined): boolean =>
  isForLater(change) || mayNotHappen(change, sentence) || happensAgain(change, sentence);
