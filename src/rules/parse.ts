import { type Range } from "./limits.ts";
import { type Parsed, rejected, understood } from "./parsed.ts";
import { figure, plainKeys } from "./words.ts";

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
