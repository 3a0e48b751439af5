import { computed } from "@preact/signals";
import { describeEntry, type Entry, isLost } from "../../../rules/pack/entries.ts";
import { type Choice } from "../../../rules/pack/line/reading.ts";
import { type Phrase } from "../../../rules/pack/line/sentences/sentence.ts";
import { type Typed, type Vocabulary } from "../../../rules/pack/line/vocabulary.ts";
import { type Parsed, rejected, understood } from "../../../rules/parsed.ts";
import { Field } from "../../kit/forms/field.ts";
import { reader } from "./reader.ts";

interface Terms {
  text?: string;
  /** It can take things away, change any score and roll dice, as a list of what someone has cannot. */
  isInPlay?: boolean;
}

/** Its value is the phrases once none of them is a question. */
export type EntriesField = Field<Phrase[]> & {
  vocabulary(): Vocabulary;
  /** Questions and all. */
  read(): Parsed<Phrase[]>;
  /** Whether it would take what this choice comes to. */
  allows(choice: Choice): boolean;
  /** Those that the player has tapped. */
  answers: Choice[];
};

function whyNotListed(entry: Entry, { scores }: Vocabulary): string | false {
  const isAmount =
    "item" in entry ||
    (typeof entry.by === "number" &&
      !entry.how &&
      scores.some(({ name, kind }) => name === entry.score && kind === "counter"));
  return (
    (isLost(entry) || !isAmount) &&
    `“${describeEntry(entry)}” is a change. List only things and amounts here.`
  );
}

/** Things and scores, typed or pasted in any of the ways that people write them. */
export function entriesField(
  vocabulary: () => Vocabulary,
  { text = "", isInPlay }: Terms = {},
): EntriesField {
  const read = (typed: string): Parsed<Phrase[]> =>
    typed.trim() === ""
      ? understood([])
      : (reader.loaded.value?.parseLine(typed, vocabulary()) ?? rejected("One moment…"));
  const reading = computed(() => read(field.text.value));
  const parse = (typed: string): Parsed<Phrase[]> =>
    typed === field.text.value ? reading.value : read(typed);
  const field: Field<Phrase[]> = new Field<Phrase[]>(text, [], parse).unless((phrases) => {
    const asked = phrases.find(({ isAsked }) => isAsked);
    const entries = phrases.flatMap((phrase) => phrase.entries);
    if (asked) return `Say what “${field.text.value.slice(asked.from, asked.to)}” is first.`;
    if (isInPlay) return entries.length === 0 && "Type what you gain or lose first.";
    return entries.map((entry) => whyNotListed(entry, vocabulary())).find(Boolean) ?? false;
  });
  function allows(choice: Choice): boolean {
    const chosen = isInPlay ? undefined : read(choice.text);
    return (
      !chosen?.ok ||
      !chosen.value.some(({ entries }) => entries.some((entry) => whyNotListed(entry, vocabulary())))
    );
  }
  return Object.assign(field, { vocabulary, allows, read: () => reading.value, answers: [] });
}

export const entriesIn = (field: Field<Phrase[]>): Entry[] => field.value.flatMap(({ entries }) => entries);

/** An answer that has since been typed over teaches nothing. */
export const lessonsIn = ({ answers, text }: EntriesField): Typed[] =>
  answers.flatMap((answer) => (answer.text && text.value.includes(answer.text) && answer.lesson) || []);
