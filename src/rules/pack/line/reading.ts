import { refuse } from "../../refusal.ts";
import { describeEntry, type Entry } from "../entries.ts";
import { type Act } from "./english/doings.ts";
import { type Words } from "./english/tokens.ts";
import { type Heading, type NamedScore, type Typed, type Vocabulary } from "./vocabulary.ts";

/** Another way to take some words, as words that can be taken only that way. So the line's text is all that there is to keep. */
export interface Choice {
  label: string;
  text: string;
  /** It puts a thing under a heading, and perhaps the one that it is under. */
  isHeading?: boolean;
  isChosen?: boolean;
  /** What the sheet should remember of it. */
  lesson?: Typed;
}

export interface Reading {
  /** None if it is asked, or is only the story. */
  entries: Entry[];
  choices: Choice[];
  /** Satchel cannot tell which of its choices is meant. */
  isAsked?: true;
  /** The answer depends on the words around it, so it is not remembered. */
  isPassing?: true;
}

export const choiceOf = (...entries: Entry[]): Choice => {
  const text = entries.map(describeEntry).join(", ");
  return { label: text, text };
};

export const inQuotes = ({ text }: Words): string => `“${text.replace(/["“”„«»]/g, "'")}”`;

export const asAThing = (words: Words, label = "A thing"): Choice => ({ label, text: inQuotes(words) });

export const asking = (...choices: Choice[]): Reading => ({ entries: [], choices, isAsked: true });

export const askingInPassing = (...choices: Choice[]): Reading => ({
  ...asking(...choices),
  isPassing: true,
});

/** What a clause is read among. */
export interface Setting {
  vocabulary: Vocabulary;
  /** From a label before the list. */
  heading?: Heading;
  /** The line itself says what life is gained, so eating adds none. */
  isHealingStated?: boolean;
  /** It is part of a sentence, and no mere list. */
  isTold?: boolean;
  /** The line lowers a score, so it may name what did that. */
  isHurt?: boolean;
  /** The line changes a score that is not money, so it may say why. */
  isChanging?: boolean;
  /** The line lists something that is found, so its other names are likely to be finds too. */
  isLoot?: boolean;
  /** The list that it is in began with a purchase. */
  isBuying?: boolean;
  /** The line has a sum of money in it, so it may name what that paid for. */
  isPaying?: boolean;
  /** All of the line that it is in. */
  sentence?: Words;
}

export const LEFT_OUT: Choice = { label: "Leave it out", text: "" };

/** It is only the story. */
export const storyOf = (words: Words): Reading => ({ entries: [], choices: [asAThing(words)] });

export const isStory = ({ entries, isAsked }: Reading): boolean => entries.length === 0 && !isAsked;

/** “Gain it”, “Lose it”. */
export const waysWith = ({ text }: Words, ...verbs: string[]): Choice[] =>
  verbs.map((verb) => ({ label: `${verb} it`, text: `${verb} ${text}` }));

/** What the clause before this one did, which this may go on doing. */
export interface Carried {
  act?: Act;
  /** It is joined by “and”, or is in a list that ends so. */
  isJoined?: boolean;
  /** It follows a change or a thing, and no “and” or label makes one list of them. */
  isAfterAComma?: boolean;
  /** A night's lodging or the like has been named, which a bare sum would pay for. */
  isAfterAService?: boolean;
  /** It named a list, as “codeword Acid” does. */
  list?: Heading;
  /** It told the story, or gave a reason, which this may be more of. */
  isInStory?: boolean;
  /** The last thing had an article, and no “and” is to come, so a word with none is only a comment. */
  isListEnded?: boolean;
}

export interface Clause {
  words: Words;
  /** What a later clause says to do with “it”: “(erase this)”, “and mark it as a Special Item”. */
  afterword?: Words;
  /** What was typed, if its words have been put more plainly. */
  said?: Words;
  /** It is set apart as the book's own instruction: “it stings (lose 2 Stamina)”. */
  isOrder: boolean;
  /** “And” comes before it. */
  isJoined: boolean;
  /** A full stop does. */
  isFresh: boolean;
}

/** A clause, and how it has been read so far. */
export interface Read extends Clause {
  reading: Reading;
}

export const refuseUnsized = ({ name }: NamedScore): never =>
  refuse("unanswered", `Say by how much ${name} changes.`);
