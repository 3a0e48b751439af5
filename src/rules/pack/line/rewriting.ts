import { isSame } from "../../edits.ts";
import { describeEntry } from "../entries.ts";
import { parseLine } from "./line.ts";
import { type Phrase } from "./sentences/sentence.ts";
import { type Vocabulary } from "./vocabulary.ts";

/* Putting a choice in the place of one part of a line, so that the other parts go on meaning what they did. */

function phrasesIn(text: string, vocabulary: Vocabulary): Phrase[] {
  const read = parseLine(text, vocabulary);
  return read.ok ? read.value : [];
}

const meaningOf = (phrases: Phrase[]): unknown[] =>
  phrases.flatMap(({ entries, isAsked }): unknown[] => (isAsked ? ["?"] : entries));

/** In “lost sword, lamp”, the lamp is lost only by the sword's verb. */
function byItself(text: string, phrase: Phrase, vocabulary: Vocabulary): string {
  const own = text.slice(phrase.from, phrase.to);
  const standsAlone = phrase.isAsked || isSame(meaningOf(phrasesIn(own, vocabulary)), phrase.entries);
  return standsAlone ? own : phrase.entries.map(describeEntry).join(", ");
}

/** `words` take the place of the text between `from` and `to`. */
export function rewritten(
  text: string,
  from: number,
  to: number,
  words: string,
  vocabulary: Vocabulary,
): string {
  const all = phrasesIn(text, vocabulary);
  const [before, after] = [
    all.filter((phrase) => phrase.to <= from),
    all.filter((phrase) => phrase.from >= to),
  ];
  const spliced =
    text.slice(0, from) + words + (words ? text.slice(to) : text.slice(to).replace(/^ *(,|and |&) */i, ""));
  const [earlier, now, later] = [
    meaningOf(before),
    meaningOf(phrasesIn(spliced, vocabulary)),
    meaningOf(after),
  ];
  const own = words ? now.slice(earlier.length, now.length - later.length) : [];
  if (isSame(now, [...earlier, ...own, ...later])) return spliced;

  // Only its own line is written out again, with semicolons, which no verb carries past.
  const [start, end] = [text.lastIndexOf("\n", from) + 1, to + text.slice(to).search(/[\r\n]|$/)];
  const plainly = (phrases: Phrase[]): string[] =>
    phrases
      .filter((phrase) => phrase.from >= start && phrase.to <= end)
      .map((phrase) => byItself(text, phrase, vocabulary));
  const line = [...plainly(before), words, ...plainly(after)].filter(Boolean).join("; ");
  return text.slice(0, start) + line + text.slice(end);
}
