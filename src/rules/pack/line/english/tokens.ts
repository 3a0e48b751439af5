import { folded } from "../../../words.ts";
import { type Idiom } from "./idioms.ts";
import { NUMBER_WORDS } from "./words.ts";

/* Cuts a line into words, figures and marks, in one pass. */

export interface Token {
  kind: "word" | "number" | "dice" | "money" | "sign" | "quoted" | "mark";
  /** In lower case, with what keyboards vary evened out. A number is in digits, however it was written. */
  key: string;
  /** Its place in the line. */
  from: number;
  to: number;
  /** A space comes before it, or nothing does. */
  isApart: boolean;
}

const KINDS = {
  quoted: String.raw`["“„«][^"“”»]*[^\s"“”»]\s*["“”»]`,
  money: String.raw`\$ ?(?:\d+(?:,\d+)*(?:\.\d*\d)?|\.\d+)|\d+(?:[.,]\d+){0,4} ?(?:[$¢]|(?:c|cents?|dollars?|bucks)(?!\p{L}))`,
  dice: String.raw`(?<![\d-])(?:1-3(?= \p{L})|1-6|2-12|3-18|4-24)(?![\d-])|\dd(?![\p{L}\d])|\d{0,3}d\d+(?:[+-]\d+| [+-] \d+(?!\d| (?!points)\p{L}{3,}s\b))?`,
  number: String.raw`\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?`,
  word: String.raw`g\.[pc]\b\.?|w\/|half a dozen\b|(?:along|together) with\b|as well as\b|no longer (?:have|possess)\b|make a note of\b|\p{L}[\p{L}\p{M}]*(?:['-]\p{L}[\p{L}\p{M}]*)*`,
  sign: "[+-]",
  mark: String.raw`\t|\S`,
};
const TOKEN = new RegExp(
  Object.values(KINDS)
    .map((source) => `(${source})`)
    .join("|"),
  "gu",
);

/** One character for each, so that places in it are places in the line. */
const evened = (line: string): string =>
  line
    .replace(/[^\t -~]/g, (character) => {
      const plain = /\p{No}/u.test(character) ? character : folded(character);
      return /\s|\p{Cf}/u.test(character) ? " " : plain.length === 1 ? plain : character;
    })
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    // A long dash against a word leads on, as a colon does.
    .replace(/(?<=[\p{L})])—/gu, ":")
    .replace(/[−‐-―]/g, "-")
    .replace(/[‘’]/g, "'")
    // A row of dots leads to a price.
    .replace(/(?:\. ?){3,}(?=\d)/g, (dots) => " -".padEnd(dots.length))
    .replaceAll("`", " ")
    .replace(/[✕]/g, "×")
    .replaceAll("、", ",");

const valueOfWord = (key: string): number =>
  key.split("-").reduce((total, word) => total + (NUMBER_WORDS.get(word) ?? Number.NaN), 0);

/** “Two hundred”, “a dozen” and “one die” are each one figure. Nothing if the word does not go on from the last. */
function extended(
  last: Token | undefined,
  { kind, key, isApart }: Token,
): Pick<Token, "kind" | "key"> | undefined {
  const size = last?.key === "a" ? 1 : last?.kind === "number" ? Number(last.key) : 0;
  if (kind !== "word" || !size) return undefined;
  if (key === "die" || key === "die's" || (key === "dice" && size < 4))
    return { kind: "dice", key: `${size}d6` };
  if (key === "dollars" || key === "dollar") return { kind: "money", key: `$${size}` };
  const value = key === "k" && !isApart ? 1000 : valueOfWord(key);
  if (key === "dozen" || (key === "couple" && size === 1) || value >= 100)
    return { kind: "number", key: String(size * value) };
  return size >= 20 && size % 10 === 0 && value < (size % 100 ? 10 : 100)
    ? { kind: "number", key: String(size + value) }
    : undefined;
}

const SPELLINGS = new Map([
  ["along with", "and"],
  ["together with", "and"],
  ["as well as", "and"],
  ["no longer have", "lose"],
  ["no longer possess", "lose"],
  ["make a note of", "note"],
  ["w/", "with"],
  ["ea", "each"],
  ["cw", "codeword"],
  ["half a dozen", "six"],
]);

/** These are short forms only between other words: not in “tile N” or “wooden till”. */
const LINKS = new Map([
  ["n", "and"],
  ["til", "until"],
  ["till", "until"],
]);

/** Without the marks inside “1,000” and “g.p.”. */
function keyOf(kind: Token["kind"], text: string): string {
  if (kind === "number") return text.replaceAll(",", "");
  // Some books write dice as their range, or leave out their sides.
  if (kind === "dice" && !/d\d/.test(text)) return text === "1-3" ? "1d3" : `${text.charAt(0)}d6`;
  if (kind !== "word") return text;
  return SPELLINGS.get(text) ?? text.replaceAll(".", "");
}

function tokenOf(match: RegExpExecArray, last: Token | undefined): Token {
  const kind = Object.keys(KINDS)[match.slice(1).findIndex(Boolean)] as Token["kind"];
  const [from, to] = [match.index, match.index + match[0].length];
  const isBetween = last && /^ +[\p{L}\d]/u.test(match.input.slice(to));
  const key = (isBetween && LINKS.get(match[0])) || keyOf(kind, match[0]);
  return { kind, key, from, to, isApart: last?.to !== from };
}

const BEFORE_THE_PRONOUN_ONE = /^(each|every|this|that|which|chosen)$/;

function tokensOf(line: string): Token[] {
  const tokens: Token[] = [];
  for (const match of evened(line).matchAll(TOKEN)) {
    const [earlier, last] = [tokens.at(-2), tokens.at(-1)];
    const token = tokenOf(match, last);
    const { kind, key, to } = token;
    const longer = extended(last, token);
    const isPronoun = key === "one" && BEFORE_THE_PRONOUN_ONE.test(last?.key ?? "");
    const value = kind === "word" && !isPronoun && valueOfWord(key);
    const followsHundreds =
      earlier && last?.key === "and" && /(hundred|thousand)$/i.test(line.slice(earlier.from, earlier.to));
    if (last && longer) Object.assign(last, longer, { to });
    else if (value && followsHundreds)
      tokens.splice(-2, 2, { ...earlier, key: String(Number(earlier.key) + value), to });
    else tokens.push(value ? { ...token, kind: "number", key: String(value) } : token);
  }
  // A tab parts two cells of a table, and is otherwise only space.
  return tokens.filter(
    ({ key }, at) =>
      key !== "\t" || (at === tokens.length - 2 && at > 0 && tokens[at + 1]?.kind === "number"),
  );
}

/** Words of a line, which can give back just what was typed. */
export class Words {
  readonly line: string;
  readonly tokens: readonly Token[];
  readonly keys: readonly string[];

  constructor(line: string, tokens: readonly Token[] = tokensOf(line)) {
    this.line = line;
    this.tokens = tokens;
    this.keys = tokens.map(({ key }) => key);
  }

  get length(): number {
    return this.tokens.length;
  }

  /** With single spaces. */
  get text(): string {
    const spelt = this.tokens.map(
      ({ from, to, isApart }) => `${isApart ? " " : ""}${this.line.slice(from, to)}`,
    );
    return spelt.join("").trim().replace(/\s+/g, " ");
  }

  at(place: number): Token | undefined {
    return this.tokens.at(place);
  }

  key(place: number): string {
    return this.at(place)?.key ?? "";
  }

  slice(from: number, to?: number): Words {
    return new Words(this.line, this.tokens.slice(from, to));
  }

  /** Nothing at the start. */
  keyBefore(place: number): string {
    return place > 0 ? this.key(place - 1) : "";
  }

  /** Where it is first said: from a place, and up to one. */
  placeOf(idiom: Idiom): [from: number, to: number] | undefined {
    const match = idiom().exec(this.keys.map((key) => `${key.replace(/\s/g, "_")} `).join(""));
    const placeAt = (end: number): number => (match?.input.slice(0, end).split(" ").length ?? 1) - 1;
    return match ? [placeAt(match.index), placeAt(match.index + match[0].length)] : undefined;
  }

  says(idiom: Idiom): boolean {
    return this.placeOf(idiom) !== undefined;
  }

  has(words: ReadonlySet<string>): boolean {
    return this.tokens.some(({ key }) => words.has(key));
  }

  without(words: ReadonlySet<string>): Words {
    return new Words(
      this.line,
      this.tokens.filter(({ key }) => !words.has(key)),
    );
  }

  /** Less any of these at the start. */
  after(words: ReadonlySet<string>): Words {
    const start = this.tokens.findIndex(({ key }) => !words.has(key));
    return this.slice(start < 0 ? this.length : start);
  }

  /** Less any of these at the end. */
  endingBefore(words: ReadonlySet<string>): Words {
    return this.slice(0, this.tokens.findLastIndex(({ key }) => !words.has(key)) + 1);
  }

  /** Those that come before these others in the line. */
  before({ tokens: [first] }: Words): Words {
    return new Words(
      this.line,
      this.tokens.filter(({ from }) => !first || from < first.from),
    );
  }

  /** Less any of these at either end. */
  trimmed(words: ReadonlySet<string>): Words {
    const isKept = ({ key }: Token): boolean => !words.has(key);
    return this.slice(Math.max(0, this.tokens.findIndex(isKept)), this.tokens.findLastIndex(isKept) + 1);
  }
}
