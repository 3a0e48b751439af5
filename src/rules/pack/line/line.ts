import { LIMITS } from "../../limits.ts";
import { attempted } from "../../narrator.ts";
import { type Parsed, rejected, understood } from "../../parsed.ts";
import { figure, shortened } from "../../words.ts";
import { type Entry, isLost } from "../entries.ts";
import { type Item, isBare, itemLabel } from "../item.ts";
import { idiom } from "./english/idioms.ts";
import { FOOD } from "./english/nouns.ts";
import { withoutPaperwork } from "./english/paperwork.ts";
import { bare, hasFigure, isFigure } from "./english/phrases.ts";
import { type Token, Words } from "./english/tokens.ts";
import { wordSet } from "./english/words.ts";
import { findChange } from "./scores/changes.ts";
import { labelled } from "./sentences/labels.ts";
import { type Phrase, readSentence } from "./sentences/sentence.ts";
import { type Heading, isFood, knownThing, purseOf, scoreNamed, type Vocabulary } from "./vocabulary.ts";

/* The one way that text becomes things, whether it is added, pasted, copied in, bought or handed over. */

/** Not counting spaces. */
const MOST_CHARACTERS = 20_000;

const BULLETS = wordSet("• · ▪ ◦ ‣ * ☐ ☑ ✓ >");

/** How many tokens stand before a line's first word. By itself, “-rope” is a loss, and in a list it is a rope. */
function bulletOf(words: Words, isListed: boolean): number {
  const [first, second, third] = words.tokens;
  if (!first || !second) return 0;
  if (BULLETS.has(first.key)) return 1;
  if (first.key === "[") return second.key === "]" ? 2 : second.key === "x" && third?.key === "]" ? 3 : 0;
  if (first.kind === "number" && /^[.)=]$/.test(second.key) && third?.isApart && third.kind !== "sign")
    return 2;
  if (first.key !== "-") return 0;
  return Number(isFigure(words, 1) ? second.isApart && isListed : second.isApart || isListed);
}

const NUMBERED_LIST = idiom`^ 1 . … 2 . _`;

/** “1. Rope 2. Lamp” keeps only its full stops. */
function withoutNumbering(words: Words): Words {
  if (!words.says(NUMBERED_LIST)) return words;
  const isOrdinal = ({ kind }: Token, at: number): boolean =>
    kind === "number" && words.key(at + 1) === "." && at + 2 < words.length;
  return new Words(
    words.line,
    words.tokens.filter((token, at) => at === 0 || !isOrdinal(token, at)),
  );
}

/** A book puts a whole instruction in brackets. */
const unbracketed = (words: Words): Words =>
  words.length > 2 && words.keys.lastIndexOf("(") === 0 && words.key(-1) === ")" ? words.slice(1, -1) : words;

const TOTALS = idiom`${wordSet("[")} (_? # (,|/)?)* ${wordSet("]")} .? $`;

/** Some readers keep count after a change: “lose 2 Stamina [17]”. */
function withoutTotals(words: Words, vocabulary: Vocabulary): Words {
  const before = words.slice(0, words.placeOf(TOTALS)?.[0] ?? 0);
  const hasSign = words.slice(before.length).tokens.some(({ kind }) => kind === "sign" || kind === "dice");
  return !hasSign && (before.has(FOOD) || findChange(before, vocabulary)) ? before : words;
}

/** Reads “rope, 2 torches, 12 gold, -2 stamina”, or a list of such lines. Words in quotation marks are taken as they are. */
export function parseLine(text: string, vocabulary: Vocabulary): Parsed<Phrase[]> {
  const lines = [...text.matchAll(/[^\r\n]+/g)].filter(([line]) => line.trim());
  if (lines.length > LIMITS.listLength) return rejected(`Keep this to ${LIMITS.listLength} lines.`);
  if (text.replace(/\s/g, "").length > MOST_CHARACTERS)
    return rejected(`Keep this to ${figure(MOST_CHARACTERS)} characters.`);
  const phrases: Phrase[] = [];
  let heading: Heading | undefined;
  for (const { 0: line, index } of lines) {
    if (line.trim().length > LIMITS.lineLength)
      return rejected(`Keep each line to ${LIMITS.lineLength} characters.`);
    const all = withoutNumbering(new Words(line));
    const words = withoutTotals(
      withoutPaperwork(unbracketed(all.slice(bulletOf(all, lines.length > 1)))),
      vocabulary,
    );
    const read = attempted(() => {
      const label = labelled(words, vocabulary);
      // One that has a line to itself heads the lines below.
      if (label?.list.length === 0) heading = label.heading;
      return readSentence(
        label?.list ?? words,
        { vocabulary, heading: label ? label.heading : heading },
        label?.act,
      );
    });
    if (!read.ok) return rejected(`“${shortened(line.trim(), 30)}”: ${read.message}`);
    phrases.push(
      ...read.value.map((phrase) => ({ ...phrase, from: index + phrase.from, to: index + phrase.to })),
    );
    if (phrases.length > LIMITS.listLength) return rejected(`Keep this to ${LIMITS.listLength} things.`);
  }
  return understood(phrases);
}

/** What a row would be if its name were typed now, where that is something more than the row is. */
export function rereadingOf(item: Item, vocabulary: Vocabulary): Entry | undefined {
  if (!isBare(item) || item.asTyped || item.count === 0) return undefined;
  // Most rows are plain names, and every row is asked about.
  const name = new Words(item.name);
  const mayBeMore =
    hasFigure(name) ||
    name.has(FOOD) ||
    vocabulary.weapon ||
    knownThing(vocabulary, bare(name)) ||
    scoreNamed(vocabulary, name);
  if (!mayBeMore) return undefined;
  const read = parseLine(itemLabel(item), { ...vocabulary, held: [] });
  const [entry, ...others] = read.ok && read.value.length === 1 ? (read.value[0]?.entries ?? []) : [];
  if (!entry || others.length > 0 || isLost(entry)) return undefined;
  if ("score" in entry) return entry.score === purseOf(vocabulary)?.name && !entry.how ? entry : undefined;
  const isMore = entry.item.count !== item.count || isFood(vocabulary, entry.item);
  return isMore || (!isBare(entry.item) && (entry.item.thing || vocabulary.weapon)) ? entry : undefined;
}
