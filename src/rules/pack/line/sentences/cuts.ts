import { isBetweenAdjectives, isDash, isFigure, isRemark } from "../english/phrases.ts";
import { type Token, type Words } from "../english/tokens.ts";
import { formOf } from "../english/verbs.ts";
import { ATTACK_WORDS, HERO, PAIRS, PRONOUNS, wordSet } from "../english/words.ts";

/* Where a line may be cut. */

export const JOINERS = wordSet("and & plus");
const STOPS = wordSet(", ; . ! ? but then");

/** “It stings: lose 2 Stamina”. */
function isBeforeAnOrder(words: Words, at: number): boolean {
  const next = words.key(at + 1);
  const hasObject = PRONOUNS.has(words.key(at + 2)) || (isFigure(words, at + 2) && words.length > at + 3);
  return HERO.has(next) || (formOf(next) === "plain" && hasObject);
}

function isCutAt(words: Words, at: number): boolean {
  const [last, { key, isApart }, next] = [words.keyBefore(at), words.at(at) as Token, words.at(at + 1)];
  if (isBetweenAdjectives(words, at)) return false;
  if (JOINERS.has(key)) return at > 0 && !PAIRS.has(`${last}+${next?.key}`);
  // “If you have a rope you must erase it”.
  if (key === "you")
    return words.key(0) === "if" && at > 3 && /^(must|may)$/.test(next?.key ?? "") && last !== ",";
  if (key === ":" || isDash(words, at)) return at > 0 && isBeforeAnOrder(words, at);
  // “Oil + 2 candles”, but not “sword + 2”.
  if (
    key === "/" &&
    words.keys.filter((each) => each === "/").length > 1 &&
    last.length > 2 &&
    next?.kind === "word" &&
    next.key.length > 2
  )
    return true;
  if (key === "+" || key === "/")
    return (
      at > 0 &&
      isApart &&
      next?.isApart === true &&
      (next.kind === "word" || (words.length > at + 2 && !ATTACK_WORDS.includes(words.key(at + 2))))
    );
  if (key === ".") return !next || isRemark(words, at);
  if (key === ",") return next?.key !== "and" && next?.key !== "or";
  return STOPS.has(key) && !(key === "but" && last === "all");
}

/** Never inside brackets, or between single quotation marks. */
export function cutsIn(words: Words): number[] {
  let depth = 0;
  return words.tokens.flatMap(({ key, isApart }, at) => {
    const opens = /^[([]$/.test(key) || (key === "'" && isApart && words.keys.includes("'", at + 1));
    depth = Math.max(0, depth + (opens ? 1 : -Number(/^[)\]']$/.test(key))));
    return depth === 0 && isCutAt(words, at) ? at : [];
  });
}
