import { isPortable } from "../english/phrases.ts";
import { type Words } from "../english/tokens.ts";
import { couldBeWeapon, headingNamed, heldAs, thingNamed, type Vocabulary } from "../vocabulary.ts";
import { foodIn } from "./food.ts";
import { heldOfKind, whatIsLost } from "./losses.ts";
import { nameAndCount } from "./names.ts";

/** What is known of the name that some words begin with. */
export interface Acquaintance {
  name: Words;
  meals?: number;
  isHeld: boolean;
  /** It is held, or is food, a heading or something of the book's. */
  isKnown: boolean;
  /** That, or something that adventurers often carry. */
  isLikely: boolean;
}

export function acquaintanceOf(words: Words, vocabulary: Vocabulary): Acquaintance {
  const { name } = nameAndCount(
    whatIsLost(words.slice(Number(words.key(0) === "all")), vocabulary),
    vocabulary,
  );
  const [meals, isHeld] = [foodIn(words, vocabulary), heldAs(vocabulary, name).length > 0];
  const isKnown =
    isHeld ||
    Boolean(
      meals ?? thingNamed(vocabulary, name) ?? heldOfKind(name, vocabulary) ?? headingNamed(vocabulary, name),
    );
  const isArmed = words.tokens.some(({ kind }) => kind === "dice") && couldBeWeapon(vocabulary, name);
  return { name, meals, isHeld, isKnown: isKnown || isArmed, isLikely: isKnown || isPortable(name) };
}
