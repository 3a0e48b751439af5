import { parseWholeNumber } from "../../../parse.ts";
import { refuse } from "../../../refusal.ts";
import { PACK_LIMITS } from "../../nature.ts";
import { ENDING_IN_X, MEASURES, NUMBERED } from "../english/nouns.ts";
import { type Token, Words } from "../english/tokens.ts";
import { TIMES, wordSet } from "../english/words.ts";

/* Telling how many from the name, in what a player types for one thing. */

export interface Counted {
  name: Words;
  count: Token;
  /** Whether the number is a count, a part of the name, or could well be either. */
  is: "count" | "name" | "either";
}

const SEPARATORS = wordSet(", : - ( [");
const isNumber = (token: Token | undefined): token is Token =>
  token?.kind === "number" && !/^0\d|\./.test(token.key);

export const isPlural = ({ keys }: Words): boolean =>
  /[^su']s$|^(teeth|men|mice)$/.test(
    keys[keys.includes("of") ? keys.indexOf("of") - 1 : keys.length - 1] ?? "",
  );

function countAfter(words: Words): Counted | undefined {
  const isBracketed = /^[)\]]$/.test(words.key(-1));
  const open = isBracketed ? words.slice(0, -1) : words;
  const isMarkLast = TIMES.has(open.key(-1));
  const rest = isMarkLast ? open.slice(0, -1) : open;
  const [count, mark] = [rest.at(-1), rest.at(-2)];
  if (!isNumber(count) || !mark || (isBracketed && !/[([]/.test(rest.key(TIMES.has(rest.key(-2)) ? -3 : -2))))
    return undefined;
  const isMarked = TIMES.has(mark.key) || mark.key === "\t";
  const name = rest.slice(0, isMarked ? -2 : -1).trimmed(SEPARATORS);
  if (name.length === 0) return undefined;
  if (isMarked || isMarkLast) return { name, count, is: "count" };
  if (!count.isApart && /\p{L}x$/u.test(mark.key) && !ENDING_IN_X.has(mark.key)) {
    const cut = { ...mark, key: mark.key.slice(0, -1), to: mark.to - 1 };
    return { name: new Words(words.line, [...name.tokens.slice(0, -1), cut]), count, is: "count" };
  }
  const size = Number(count.key);
  if (isPlural(name) || (isPlural(name.slice(-1)) && size < 100)) return { name, count, is: "count" };
  const isName = name.has(NUMBERED) || !SEPARATORS.has(mark.key) || size > 20;
  return { name, count, is: isName ? "name" : size < 10 ? "count" : "either" };
}

function countBefore(words: Words): Counted | undefined {
  const start = TIMES.has(words.key(0)) ? 1 : 0;
  const [count, next] = [words.at(start), words.at(start + 1)];
  if (!isNumber(count) || !next) return undefined;
  const isMarked = TIMES.has(next.key) && words.length > 2;
  const name = words.slice(start + (isMarked ? 2 : 1));
  // “1873 Winchester” is a model, and “30 arrow” a count.
  const isYear = /^1[6-9]\d\d$/.test(count.key) && !isPlural(name);
  const isName = !isMarked && (isYear || MEASURES.has(next.key) || !next.isApart);
  return {
    name,
    count,
    is: isName ? "name" : NUMBERED.has(name.key(-1)) && count.key !== "1" && !isMarked ? "either" : "count",
  };
}

export function countIn(words: Words): Counted | undefined {
  const [after, before] = [countAfter(words), countBefore(words)];
  const isMarked = after?.is === "count" && words.slice(-3).has(TIMES);
  return (
    (isMarked ? after : [before, after].find((found) => found && found.is !== "name")) ?? before ?? after
  );
}

export function howMany({ key }: Token): number {
  const count = parseWholeNumber(key, { ...PACK_LIMITS.count, min: 1 });
  return count.ok ? count.value : refuse("limit", `${key} is read as how many. ${count.message}`);
}
