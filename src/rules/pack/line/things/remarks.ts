import { idiom } from "../english/idioms.ts";
import { AMMUNITION } from "../english/nouns.ts";
import { endOfName, isRemark } from "../english/phrases.ts";
import { type Words } from "../english/tokens.ts";
import { findChange } from "../scores/changes.ts";
import { thingNamed, type Vocabulary } from "../vocabulary.ts";

/* Cutting what follows a thing's name into remarks. */

export interface Remark {
  parts: Words[];
  isBracketed: boolean;
  /** The place after it. */
  end: number;
}

const partsOf = (words: Words): Words[] =>
  [-1, ...words.keys.flatMap((key, at) => (/^[,;.:]$/.test(key) && isRemark(words, at) ? at : []))].map(
    (cut, place, cuts) => words.slice(cut + 1, cuts[place + 1]),
  );

/** Each pair of brackets is one remark, of several parts. Outside them, a new one begins wherever one could. */
export function remarksIn(words: Words, start: number): Remark[] {
  const remarks: Remark[] = [];
  for (let from = start; from < words.length; ) {
    const isBracketed = /^[([]$/.test(words.key(from));
    const first = from + Number(isRemark(words, from) && words.at(from)?.kind !== "word");
    const isEnd = (key: string, at: number): boolean =>
      isBracketed
        ? at >= first && /^[)\]]$/.test(key)
        : at > from && isRemark(words, at) && (at > first || words.at(at)?.kind !== "word");
    const found = words.keys.findIndex(isEnd);
    const said = words.slice(first, found < 0 ? words.length : found);
    from = first + said.length + Number(isBracketed);
    remarks.push({
      parts: (isBracketed ? partsOf(said) : [said]).filter(({ length }) => length > 0),
      isBracketed,
      end: from,
    });
  }
  return remarks;
}

/** No known name has more words than this after its first small one. */
const LONGEST_TAIL = 5;
const ITS_HEADING = idiom`(special|backpack) item $`;
const ITS_DOSES = idiom`# (doses|uses|charges) $`;
const OF_AMMUNITION = idiom`of # ${AMMUNITION}`;

/** Where its name ends. A known thing is taken whole, whatever small words are in its name. */
export function startOfRemarks(words: Words, vocabulary: Vocabulary): number {
  if (thingNamed(vocabulary, words)) return words.length;
  const plain = endOfName(words);
  const isKnownUpTo = (at: number): unknown =>
    thingNamed(vocabulary, words.slice(0, at + 1)) && endOfName(words.slice(at)) === 1;
  const known = words.keys.findLastIndex(
    (_, at) => at >= plain && at < plain + LONGEST_TAIL && isKnownUpTo(at),
  );
  const dice = words.tokens.findIndex(({ kind }, at) => at > 0 && kind === "dice");
  const others = [
    dice,
    ...[OF_AMMUNITION, ITS_HEADING, ITS_DOSES].map((some) => words.placeOf(some)?.[0]),
    findChange(words, vocabulary)?.before.length,
  ];
  return Math.min(known < 0 ? plain : known + 1, ...others.flatMap((at) => (at && at > 0 ? at : [])));
}
