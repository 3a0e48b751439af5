import { sameName } from "../words.ts";

/* Telling how many from the name, in what a player types for one thing. */

export interface Counted {
  name: string;
  digits: string;
  /** The number is more likely a count than a part of the name. */
  isLikely: boolean;
}

const NUMBER = String.raw`([1-9１-９]\p{Nd}{0,2}(?:,\d{3})+|(?!0\d)\p{Nd}+)`;
const pattern = (source: string): RegExp => new RegExp(source.replace("#", NUMBER), "iu");

const MARKED_AFTER = pattern(String.raw`^(.*?\S)(?:[\s,]+\(?[xｘ]|\s*\(?[×✕*]|\s*[\t:,])\s*#\)?$`);
const JOINED_AFTER = pattern(String.raw`^(.*\p{L})[xｘ]#$`);
const BRACKETED = pattern(String.raw`^(.*?\S)\s*[([]\s*#\s*[)\]]$`);
const MARKED_BEFORE = pattern(String.raw`^#(?:\s*[×✕*\t]\s*|\s*[xｘ]\s+)(\S.*)$`);
const BARE_BEFORE = pattern(String.raw`^#\s+(\S.*)$`);

/** In “50 ft rope” and “12 gauge shotgun” the number is a size. */
export const MEASURE =
  /(?:ft|feet|foot|inch|inches|yards?|yds?|m|cm|mm|metres?|meters?|lbs?|oz|kg|pounder|gauge|bore|cal|calibre|caliber|sided)\.?(?![\p{L}])/iu;
const IS_MEASURED = new RegExp(`^${MEASURE.source}`, "iu");
const ENDS_IN_X = /(?:bo|\b(?:a|code|crucifi|fla|fo|he|inde|lyn|mi|ony|phoeni|si|sphin|wa))$/i;

/** Nobody carries more than this of a thing without saying so in the plural. */
const FEW = 20;

const isPlural = (name: string): boolean => /[^su]s$/i.test(name.split(/ of | \(/i)[0] ?? "");

/** `isKnown` says whether a name is that of something that the game or the pack has. */
export function countIn(text: string, isKnown: (name: string) => boolean): Counted | undefined {
  const after = (form: RegExp): [name?: string, digits?: string] => (form.exec(text) ?? []).slice(1) as [];
  const before = (form: RegExp): [name?: string, digits?: string] => after(form).reverse() as [];
  const forms: [found: ReturnType<typeof after>, isLikely?: (name: string, isFew: boolean) => boolean][] = [
    [after(MARKED_AFTER)],
    [before(MARKED_BEFORE)],
    [after(JOINED_AFTER), (name) => !ENDS_IN_X.test(name)],
    // Gamebooks number their keys.
    [after(BRACKETED), (name, isFew) => isPlural(name) || (isFew && !sameName(name.slice(-3), "key"))],
    // “1873 Winchester” is a model, and “30 arrow” a count.
    [
      before(BARE_BEFORE),
      (name, isFew) =>
        !IS_MEASURED.test(name) && (isFew || isPlural(name) || isKnown(name) || !/^[A-Z]/.test(name)),
    ],
  ];
  for (const [[name, digits], isLikely] of forms) {
    if (!name || !digits) continue;
    const isFew = Number(digits.normalize("NFKC").replaceAll(",", "")) <= FEW;
    return { name, digits, isLikely: isLikely?.(name, isFew) ?? true };
  }
  return undefined;
}
