import { distance } from "fastest-levenshtein";
import { type Entry, MONEY } from "../entries.ts";
import { type ItemFacts, isBare, sameThing } from "../item.ts";
import {
  COIN_WORDS,
  CURRENCIES,
  GOLD_WORDS,
  OTHER_LIVES,
  OTHER_SKILLS,
  SPELLS,
  TROOPS,
  VESSELS,
  WEAPONS,
} from "./english/nouns.ts";
import { type Token, Words } from "./english/tokens.ts";
import { ARTICLES, LIFE_WORDS, wordSet } from "./english/words.ts";

/* What a book or a game calls things, and finding those names among a player's words. */

export interface NamedScore {
  id: string;
  name: string;
  also?: readonly string[];
  /** One that is `capped` is lost as often as it is gained. A `defence` can only have a bonus. */
  kind: "capped" | "rising" | "counter" | "defence";
  /** It rises and falls as a capped one does, but has no Initial to come back to. */
  isUncapped?: boolean;
  /** It is a supply that is used up, for this much life each. */
  gives?: number;
  isTroops?: boolean;
}

/** A part of the pack. */
export interface Heading {
  /** Nothing for the pack itself. */
  group?: string;
  /** What one thing there is called. */
  label: string;
  /** It is offered for a thing that the book does not know. */
  isOffered?: boolean;
  isForWeapons?: boolean;
  /** It is a list of names, so its word may stand before one: “codeword Acid”. */
  isList?: boolean;
  also?: readonly string[];
}

/** Something that was typed on this sheet, and what it turned out to mean if Satchel had to ask. */
export interface Typed {
  words: string;
  means?: string;
}

/** All that can be called by name. */
export interface Vocabulary {
  held: readonly ItemFacts[];
  /** What the game knows, with all that it does. */
  known: readonly ItemFacts[];
  aliases?: readonly (readonly [alias: string, name: string])[];
  scores: readonly NamedScore[];
  /** The names of the scores that are life, skill in a fight, and a book's money. Dollars are `MONEY`. */
  life: string;
  skill?: string;
  coin?: string;
  /** The score that a figure after a weapon's name adds to, as in “Machete (3)”. */
  weaponBonus?: string;
  /** Food has a count of its own outside the pack. */
  food?: { name: string; count: number; restores?: number; whyNotEaten?: string };
  headings?: readonly Heading[];
  typed?: readonly Typed[];
  /** Words for what the sheet keeps somewhere else, and where that is. */
  elsewhere?: readonly { words: readonly string[]; says: string }[];
  /** For a game in which a name with dice after it may be a weapon. `details` are any other words about it. */
  weapon?(name: string, damage: string | undefined, details: string[]): ItemFacts | undefined;
}

/** The same for a word's plural, its possessive and its US spelling. */
const stemOf = (word: string): string =>
  word
    .replace(/'s?$|(?<=[^s])s$/, "")
    .replace(/(?<=[sxzhifvo])e$/, "")
    .replace(/y$/, "i")
    .replace(/v$|ff$/, "f")
    .replace(/re$/, "er")
    .replace(/(?<=..)our/, "or")
    .replaceAll("ll", "l")
    .replace("sulph", "sulf")
    .replace("grei", "grai");

const CALIBRE = /-calib(re|er)$/;
const tokenStems = new WeakMap<Token, string[]>();

/** A word is looked at many times over. */
function stemsOfToken(token: Token): string[] {
  const stems =
    tokenStems.get(token) ??
    (token.kind === "sign" ? [token.key] : token.key.replace(CALIBRE, "").split("-").map(stemOf));
  tokenStems.set(token, stems);
  return stems;
}

function stemsOf({ tokens }: Words): string[] {
  const stems: string[] = [];
  for (const [at, token] of tokens.entries()) {
    const isIdle =
      token.kind === "mark" || token.key === "of" || (ARTICLES.has(token.key) && at < tokens.length - 1);
    if (!isIdle) stems.push(...stemsOfToken(token));
  }
  return stems;
}

/** Its words run together, and its words in any order. */
const formsOf = (stems: string[]): string[] => [stems.join(""), stems.toSorted().join(" ")];

const initialsOf = (name: string): string[] => (name.includes(" ") ? [name.replace(/\B\S| /g, "")] : []);

const NONE: readonly never[] = [];
const indexes = new WeakMap<object, Map<string, string>>();

/** From each form of a name to the name. Where two share a form, the first has it. */
function indexOf<T>(
  list: readonly T[],
  namesOf: (each: T) => readonly (readonly [string, string])[],
): Map<string, string> {
  const forms = (): [string, string][] =>
    list
      .flatMap(namesOf)
      .flatMap(([said, name]) =>
        formsOf(stemsOf(new Words(said))).map((form): [string, string] => [form, name]),
      );
  const index = indexes.get(list) ?? new Map(forms().reverse());
  indexes.set(list, index);
  return index;
}

const lookUp = (index: Map<string, string>, stems: string[]): string | undefined =>
  stems.length > 1
    ? formsOf(stems)
        .map((form) => index.get(form))
        .find(Boolean)
    : index.get(stems[0] ?? " ");

const thingIndex = (things: readonly ItemFacts[]): Map<string, string> =>
  indexOf(things, ({ name }) => [[name, name]]);

function among(things: readonly ItemFacts[], words: Words): ItemFacts | undefined {
  const name = things.length > 0 && lookUp(thingIndex(things), stemsOf(words));
  return name
    ? (things.find((each) => each.name === words.text) ?? things.find((each) => each.name === name))
    : undefined;
}

/** By whole words only. “A vial of Laumspur” will do for what is drunk. */
export function knownThing({ known, aliases = NONE }: Vocabulary, words: Words): ItemFacts | undefined {
  const meant = lookUp(
    indexOf(aliases, (alias) => [alias]),
    stemsOf(words),
  );
  const contents = new Words(
    words.line,
    words.tokens.filter(({ key }) => !VESSELS.has(key.replace(/s$/, ""))),
  );
  const drink = contents.length < words.length ? among(known, contents) : undefined;
  const spell = words.has(SPELLS) ? among(known, words.without(SPELLS)) : undefined;
  return (
    among(known, words) ??
    known.find(({ name }) => name === meant) ??
    (drink?.use && !drink.group ? drink : undefined) ??
    spell
  );
}

/** What is held comes first, so that it is more of that. */
export function thingNamed(vocabulary: Vocabulary, words: Words): ItemFacts | undefined {
  const known = knownThing(vocabulary, words);
  const own = among(vocabulary.held, words) ?? (known && among(vocabulary.held, new Words(known.name)));
  return own && (!known || !isBare(own)) ? { name: own.name, count: 1 } : known;
}

const itemStems = new WeakMap<ItemFacts, string[]>();

function stemsOfItem(item: ItemFacts): string[] {
  const stems = itemStems.get(item) ?? stemsOf(new Words(item.name));
  itemStems.set(item, stems);
  return stems;
}

/** What is held that these words could be, as “key” could be the Brass key. */
export function heldAs(vocabulary: Vocabulary, words: Words): ItemFacts[] {
  const held = vocabulary.held.filter(({ count }) => count > 0);
  const name = thingNamed(vocabulary, words)?.name;
  const stems = stemsOf(words);
  const same = held.find((item) => item.name === name);
  if (same || stems.length === 0) return same ? [same] : [];
  return held.filter((item) => {
    const own = stemsOfItem(item);
    return (
      stems.every((stem) =>
        own.some((each) => each === stem || (stem.length > 4 && jumbled(each) === jumbled(stem))),
      ) ||
      (own.length > 0 && own.every((stem) => stems.includes(stem)))
    );
  });
}

const jumbled = (word: string): string => [...word].sort().join("");

/** A slip of a letter, or of two in a long word, or its letters out of order. */
export function isLike(typed: string, name: string): boolean {
  if (typed.length < 3 || typed[0] !== name[0] || Math.abs(typed.length - name.length) > 2) return false;
  return distance(typed, name) <= (name.length < 7 ? 1 : 2) || jumbled(typed) === jumbled(name);
}

/** A thing that does something, whose name this nearly is. */
export function thingLike({ known }: Vocabulary, words: Words): ItemFacts | undefined {
  const typed = stemsOf(words).join("");
  const [, name] = (typed.length > 5 && [...thingIndex(known)].find(([form]) => isLike(typed, form))) || [];
  return known.find((each) => each.name === name && !isBare(each));
}

const scoreCalled = ({ scores }: Vocabulary, name: string | undefined): NamedScore | undefined =>
  scores.find((score) => score.name === name);

export const lifeOf = (vocabulary: Vocabulary): NamedScore | undefined =>
  scoreCalled(vocabulary, vocabulary.life);
export const purseOf = (vocabulary: Vocabulary): NamedScore | undefined =>
  scoreCalled(vocabulary, vocabulary.coin ?? MONEY);

/** “Gold pieces”, “crowns” and “gp” are all a book's Gold Crowns, and “silver pieces” are not. */
function isCoin(keys: readonly string[], isItsOwn: (word: string) => boolean): boolean {
  const words = keys.map((key) => (GOLD_WORDS.has(key) ? "gold" : key));
  return (
    words.every((word) => COIN_WORDS.has(word) || isItsOwn(word)) &&
    ![words[0], words.at(-1)].includes("of") &&
    !/^pieces?$/.test(words.join(" "))
  );
}

/** No other word is this near: “stamnia”, “lck”. */
const isSlipFor = (typed: string, name: string): boolean =>
  name.replace(/(?<=.)[aeiou]/g, "").startsWith(typed)
    ? typed.length > 2
    : name.length > 6 &&
      typed.length > 5 &&
      isLike(typed, name) &&
      (distance(typed, name) < 2 || jumbled(typed) === jumbled(name));

/** By its name, another of its names, its initials, or a short form such as “stam” or “LK”. */
export function scoreNamed(vocabulary: Vocabulary, words: Words): NamedScore | undefined {
  const { scores, coin = "" } = vocabulary;
  if (
    !words.tokens.every(({ kind }) => kind === "word") ||
    [words.key(0), words.key(-1)].some((key) => key === "of" || ARTICLES.has(key))
  )
    return undefined;
  const index = indexOf(scores, ({ name, also = [] }) =>
    [name, ...also, ...initialsOf(name)].map((said) => [said, name]),
  );
  const typed = words.keys.join(" ");
  const isShortFor = (name: string): boolean =>
    typed.length > 2
      ? name.startsWith(typed)
      : /^[^aeiou]{2}$/.test(typed) && [name.slice(0, 2), name.charAt(0) + name.at(-1)].includes(typed);
  const [begun, twin] = scores.filter(({ name }) => isShortFor(name.toLowerCase()));
  // A book whose money is only “Cash” may call it anything.
  const isItsOwn = (word: string): boolean =>
    coin.toLowerCase().split(" ").includes(word) ||
    (COIN_WORDS.has(coin.toLowerCase()) && CURRENCIES.has(word) && word !== "gold");
  return (
    scoreCalled(
      vocabulary,
      lookUp(index, stemsOf(words)) ??
        lookUp(index, [stemOf(typed.replace(/(?<=\S)points?$| pieces?$/, ""))]),
    ) ??
    (coin && isCoin(words.keys, isItsOwn) ? purseOf(vocabulary) : undefined) ??
    (twin ? undefined : begun) ??
    scores.find(({ name }) => isSlipFor(typed, name.toLowerCase())) ??
    (LIFE_WORDS.includes(typed) ? lifeOf(vocabulary) : undefined)
  );
}

/** The first that is called by its own name anywhere among these words. */
export function scoreAmong({ keys }: Words, { scores }: Vocabulary): NamedScore | undefined {
  const said = ` ${keys.join(" ")} `;
  const placeOf = ({ name }: NamedScore): number => said.indexOf(` ${name.toLowerCase()} `);
  return scores.filter((score) => placeOf(score) >= 0).sort((one, other) => placeOf(one) - placeOf(other))[0];
}

/** “Stamina” and “money” are no names for a thing. */
export const namesAScore = (name: Words, { scores }: Vocabulary): boolean =>
  scores.some((score) => sameThing(score.name, name.text) || (score.isTroops && name.has(TROOPS))) ||
  name.keys.every(
    (key) => CURRENCIES.has(key) || (COIN_WORDS.has(key) && !/^(crown|coin|piece|of)$/.test(key)),
  );

/** The scores that these words may be a slip for, or another book's name for. */
export function scoresLike(vocabulary: Vocabulary, words: Words): NamedScore[] {
  const typed = words.keys.join(" ");
  const isMeant = ({ name, also = [], isTroops }: NamedScore): boolean =>
    (isTroops && TROOPS.has(typed)) ||
    [name, ...also, ...name.split(" ")]
      .map((said) => said.toLowerCase())
      .some(
        (said) => (said.length > 3 && isLike(typed, said)) || (typed.length === 2 && said.startsWith(typed)),
      ) ||
    (name === vocabulary.life && [...OTHER_LIVES].some((other) => isLike(typed, other))) ||
    (name === vocabulary.skill && [...OTHER_SKILLS].some((other) => isLike(typed, other))) ||
    (name === purseOf(vocabulary)?.name && isCoin(words.keys, (word) => CURRENCIES.has(word)));
  return words.tokens.every(({ kind }) => kind === "word") ? vocabulary.scores.filter(isMeant) : [];
}

const ABOUT_HEADINGS = wordSet("item items list as in to on");
const headingStems = (words: Words): string[] => stemsOf(words.without(ABOUT_HEADINGS));

export function headingNamed({ headings = NONE }: Vocabulary, words: Words): Heading | undefined {
  const index = indexOf(headings, ({ group = "Pack", label, also = [] }) =>
    [group, label, ...also, ...initialsOf(label)].map((said) => [
      new Words(said).without(ABOUT_HEADINGS).keys.join(" "),
      label,
    ]),
  );
  const label = lookUp(index, headingStems(words));
  return headings.find((heading) => heading.label === label);
}

/** Whether the game would take it for a weapon, given dice. */
export const couldBeWeapon = ({ weapon }: Vocabulary, name: Words): boolean =>
  weapon !== undefined && (name.has(WEAPONS) || weapon(name.text, "1d6", []) !== undefined);

export const isFood = ({ food }: Vocabulary, item: ItemFacts): boolean =>
  food !== undefined &&
  isBare(item) &&
  !item.asTyped &&
  [food.name, "meal", "provision", "ration"].some((name) => sameThing(name, item.name));

/** What something that is only a name and a count stands for. */
export function entryOf(item: ItemFacts, vocabulary: Vocabulary): Entry {
  if (!isBare(item) || item.asTyped) return { item };
  const { count } = item;
  const words = new Words(item.name);
  const { coin } = vocabulary;
  if (coin && scoreNamed(vocabulary, words)?.name === coin) return { score: coin, by: count };
  return { item: { ...item, ...thingNamed(vocabulary, words), count } };
}
