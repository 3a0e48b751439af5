import type { Range } from "./limits.ts";
import { figure } from "./words.ts";

/** What a player typed, understood; or a sentence saying why it was not. */
export type Parsed<T> = { ok: true; value: T } | { ok: false; message: string };

export const understood = <T>(value: T): Parsed<T> => ({ ok: true, value });
export const rejected = (message: string): Parsed<never> => ({ ok: false, message });

/**
 * Evens out what keyboards vary: full-width digits, the many dashes, space at the ends.
 * Fractions are spelt out, but raised, lowered and circled figures stay as they are: 6² is not 62.
 */
export const plainKeys = (text: string): string =>
  text
    .replace(/[\P{No}¼-¾⅐-⅞]+/gu, (keys) => keys.normalize("NFKC"))
    .replace(/[−‐-―]/g, "-")
    .trim();

export function parseWholeNumber(text: string, { min, max }: Range): Parsed<number> {
  const keys = plainKeys(text).replace(/^([+-])\s+/, "$1");
  const digits = /^[+-]?[1-9]\d{0,2}([, ]\d{3})+$/.test(keys) ? keys.replace(/[, ]/g, "") : keys;
  const range = `from ${figure(min)} to ${figure(max)}`;
  if (digits === "") return rejected(`Enter a number ${range}.`);
  if (/^[+-]?\d*[.,⁄/]\d+$/.test(digits)) return rejected(`Use a whole number ${range}, with no fraction.`);
  if (!/^[+-]?\d+$/.test(digits)) return rejected(`Use digits only: a number ${range}.`);
  const value = Number(digits) || 0;
  if (value < 0 && min >= 0) return rejected(`This cannot be negative: use a number ${range}.`);
  if (value < min || value > max) return rejected(`Use a number ${range}.`);
  return understood(value);
}

export function parseText(text: string, maxLength: number, required: boolean): Parsed<string> {
  const value = text.trim();
  if (required && value === "") return rejected("Type something here first.");
  if (value.length > maxLength) return rejected(`Keep this to ${figure(maxLength)} characters.`);
  return understood(value);
}
