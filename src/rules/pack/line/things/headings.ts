import { type ItemFacts } from "../../item.ts";
import { type Words } from "../english/tokens.ts";
import { AUXILIARIES, wordSet } from "../english/words.ts";
import { type Choice } from "../reading.ts";
import { type Heading, headingNamed, knownThing, type Vocabulary } from "../vocabulary.ts";

export function underHeading(
  item: ItemFacts,
  name: Words,
  heading: Heading | undefined,
  vocabulary: Vocabulary,
): ItemFacts {
  // A “rusty sword” is a weapon as a Sword is, in a book that counts them.
  const kind = name.length > 1 ? knownThing(vocabulary, name.slice(-1)) : undefined;
  const isWeapon = kind?.wield && !item.thing && vocabulary.headings?.some(({ isOffered }) => isOffered);
  const { group, isForWeapons } = heading ?? {
    group: isWeapon ? kind.group : item.group,
    isForWeapons: false,
  };
  if (item.wield || !(isForWeapons || (isWeapon && group))) return { ...item, group };
  return {
    ...item,
    group,
    worn: undefined,
    lasts: true,
    wield: isWeapon && kind.thing ? { as: [kind.thing] } : {},
  };
}

/** The same words under each of the book's headings, with none that they had. */
export function headingChoices(words: Words, item: ItemFacts, vocabulary: Vocabulary): Choice[] {
  const start = words.keys.lastIndexOf("(");
  const rest = start > 0 && headingNamed(vocabulary, words.slice(start)) ? words.slice(0, start) : words;
  return (vocabulary.headings ?? [])
    .filter(({ isOffered }) => isOffered)
    .map(({ label, group }) => ({
      label,
      text: `${rest.text} (${label})`,
      isHeading: true,
      isChosen: group === item.group,
    }));
}

const WRITING = wordSet("write mark note record");
const BOXES = wordSet("box section and honours");
const AROUND_A_NAME = wordSet("the a an of new : -");

/** The list that these words begin by naming, and the rest of them: “the codeword Acid”, “an initiate of Sig”. */
export function listedName(
  given: Words,
  vocabulary: Vocabulary,
): { heading: Heading; word: Words; name: Words } | undefined {
  const words = given.trimmed(AROUND_A_NAME);
  // “Nagil in the God box”, “Luck under Blessings”.
  const box = words.keys.findLastIndex((key) => key === "in" || key === "under" || key === "from");
  const boxed = box > 0 ? headingNamed(vocabulary, words.slice(box + 1).without(BOXES)) : undefined;
  if (boxed?.isList)
    return {
      heading: boxed,
      word: words.slice(0, 0),
      name: listedName(words.slice(0, box), vocabulary)?.name ?? words.slice(0, box).after(WRITING),
    };
  for (const size of [2, 1]) {
    const [word, name] = [words.slice(0, size), words.slice(size).trimmed(AROUND_A_NAME)];
    const heading =
      word.has(AROUND_A_NAME) || word.at(-1)?.kind !== "word" ? undefined : headingNamed(vocabulary, word);
    if (heading?.isList && name.length > 0 && !AUXILIARIES.has(name.key(0))) return { heading, word, name };
  }
  return undefined;
}
