import { LIMITS } from "../limits.ts";
import { parseText, parseWholeNumber } from "../parse.ts";
import { type Parsed, rejected, understood } from "../parsed.ts";
import { plainKeys, sameName } from "../words.ts";
import { writeMoney } from "./hero.ts";
import { type ItemFacts, PACK_LIMITS, sameThing } from "./item.ts";

const NUMBER = String.raw`([1-9１-９]\p{Nd}{0,2}(?:,\d{3})+|(?!0\d)\p{Nd}+)`;
const COUNT_AFTER = new RegExp(String.raw`^(.*?\S)(?:\s+[xｘ]|\s*[×✕*])\s*${NUMBER}$`, "iu");
const COUNT_BEFORE = new RegExp(String.raw`^${NUMBER}(?:\s*[×✕*]\s*|\s*[xｘ]\s+|\s+)(\S.*)$`, "iu");

/** In “50 ft rope” the number is a length, not a count. */
const MEASURE = /^(ft|feet|foot|inch|inches|yards?|yds?|m|cm|metres?|meters?|lbs?|oz|kg)\.?(\s|$)/i;

/** Reads “Torch x3”, “torch × 3” and “3 Torch”. A line that is the whole name of something `known` is one of that. */
export function parseItemLine(text: string, known: readonly ItemFacts[] = []): Parsed<ItemFacts> {
  const line = parseText(text, LIMITS.lineLength, true);
  if (!line.ok) return line;
  const [, nameBefore, countAfter] = COUNT_AFTER.exec(line.value) ?? [];
  const [, countBefore, nameAfter = ""] = COUNT_BEFORE.exec(line.value) ?? [];
  const digits = countAfter ?? (MEASURE.test(nameAfter) ? undefined : countBefore);
  if (!digits || known.some(({ name }) => sameName(name, line.value)))
    return understood({ name: line.value, count: 1 });
  const count = parseWholeNumber(digits, { ...PACK_LIMITS.count, min: 1 });
  return count.ok
    ? understood({ name: nameBefore ?? nameAfter, count: count.value })
    : rejected(`${digits} is read as how many. ${count.message}`);
}

/** A book's coins are whole. Otherwise it is dollars, as in 2, $2.50 or 2,50, or cents, as in 50c. */
export function parseMoney(text: string, coin?: string): Parsed<number> {
  const { price } = PACK_LIMITS;
  if (coin) return parseWholeNumber(text, price);
  const keys = plainKeys(text);
  const inCents = /^(.*\d) ?(c|¢|cents?)$/i.exec(keys)?.[1];
  if (inCents) return parseWholeNumber(inCents, price);
  const [, dollars, cents = ""] =
    /^\$? ?(\d*|[1-9]\d{0,2}(?:[, ]\d{3})+)(?:[.,](\d{0,2}))? ?(?:\$|dollars?)?$/i.exec(keys) ?? [];
  if (!dollars && !cents) return rejected("Type dollars, such as 2 or 2.50, or cents, such as 50c.");
  const amount = Number(dollars?.replace(/\D/g, "")) * 100 + Number(cents.padEnd(2, "0"));
  return amount > price.max ? rejected(`The most is ${writeMoney(price.max)}.`) : understood(amount);
}

/** The thing of this name in a catalogue, or else the item as it is. “Knife” will do for “Knife, held”. */
export function knownAs<F extends ItemFacts>(item: ItemFacts, catalogue: readonly F[]): ItemFacts | F {
  const known = catalogue.find(({ name }) =>
    [name, name.replace(/(,| and) .*/, "")].some((words) => sameThing(words, item.name)),
  );
  return known ? { ...known, count: item.count } : item;
}
