import { isSame } from "../../edits.ts";
import { describeEntry } from "../entries.ts";
import { parseLine } from "./line.ts";
import { type Phrase } from "./sentences/sentence.ts";
import { type Vocabulary } from "./vocabulary.ts";

/* Putting a choice in the place of one part of a line, so that the other parts go on meaning what they did. */

const meaningOf = (phrases: Phrase[]): unknown[] =>
  phrases.flatMap(({ entries, isAsked }): unknown[] => (isAsked ? ["?"] : entries));

/** In “lost sword, lamp”, the lamp is lost only by the sword's verb. */
function byItself(text: string, phrase: Phrase, vocabulary: Vocabulary): string {
  const own = text.slice(phrase.from, phrase.to);
  const isMeant = (words: string): boolean => {
    const read = parseLine(words, vocabulary);
    return read.ok && isSame(meaningOf(read.value), meaningOf([phrase]));
  };
  return phrase.isAsked || isMeant(own) ? own : phrase.entries.map(describeEntry).join(", ");
}

/** `words` take the place of the phrases from `first` to `last`. */
export function rewritten(
  text: string,
  [first, last]: [Phrase, Phrase],
  words: string,
  vocabulary: Vocabulary,
): string {
  const phrasesIn = (some: string): Phrase[] => {
    const read = parseLine(some, vocabulary);
    return read.ok ? read.value : [];
  };
  const all = phrasesIn(text);
  const [before, after] = [
    all.filter(({ to }) => to <= first.from),
    all.filter(({ from }) => from >= last.to),
  ];
  const rest = words ? text.slice(last.to) : text.slice(last.to).replace(/^ *(,|and |&) */i, "");
  const spliced = text.slice(0, first.from) + words + rest;
  const [now, earlier, later] = [phrasesIn(spliced), before, after].map(meaningOf) as [
    unknown[],
    unknown[],
    unknown[],
  ];
  const own = now.slice(earlier.length, now.length - later.length);
  if (isSame(now, [...earlier, ...(words ? own : []), ...later])) return spliced;

  // Only its own line is written out again.
  const start = text.lastIndexOf("\n", first.from) + 1;
  const end = last.to + text.slice(last.to).search(/[\r\n]|$/);
  const plainly = (phrases: Phrase[]): string[] =>
    phrases
      .filter(({ from, to }) => from >= start && to <= end)
      .map((phrase) => byItself(text, phrase, vocabulary));
  // A verb does not carry past a semicolon.
  const line = [...plainly(before), words, ...plainly(after)].filter(Boolean).join("; ");
  return text.slice(0, start) + line + text.slice(end);
}
