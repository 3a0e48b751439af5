import { type ItemFacts, itemLabel } from "../../item.ts";
import { idiom } from "../english/idioms.ts";
import { hasFigure, isFigure, isPortable, nameAtStart } from "../english/phrases.ts";
import { Words } from "../english/tokens.ts";
import { ARTICLES, COSTING, PEOPLE, wordSet } from "../english/words.ts";
import {
  asAThing,
  asking,
  askingInPassing,
  choiceOf,
  inQuotes,
  LEFT_OUT,
  type Reading,
  type Setting,
  waysWith,
} from "../reading.ts";
import {
  type Heading,
  headingNamed,
  knownThing,
  namesAScore,
  thingLike,
  type Vocabulary,
} from "../vocabulary.ts";
import { type Details } from "./details.ts";
import { foodEntry } from "./food.ts";
import { isLikeAChange, isUnlikeAName } from "./names.ts";

/* What must be asked before some words become a row. */

interface Candidate {
  words: Words;
  name: Words;
  count: number;
  details: Details;
  known?: ItemFacts;
  heading?: Heading;
  /** Nothing more is said of it. */
  isAlone: boolean;
}

/** Where a sum in another land's coins begins, or −1. */
export const otherCoinsAt = (words: Words, vocabulary: Vocabulary): number =>
  words.keys.findIndex(
    (_, at) => isFigure(words, at) && knownThing(vocabulary, words.slice(at + 1, at + 2))?.perCoin,
  );

/** “Bow: 32 Lune” may be a price to pay or to be paid. */
export const askingIfPaidIn = (coins: Words, goods: Words): Reading =>
  asking(
    { label: `Buy it for ${coins.text}`, text: `${goods.text}, lose ${coins.text}` },
    { label: "Only the thing", text: goods.text },
  );

const OF_PRICES = idiom`${COSTING} | per | sell | pay me | stake~`;

function doubtAboutCoins(
  { words, details, known }: Candidate,
  { vocabulary, sentence }: Setting,
): Reading | undefined {
  if (known?.perCoin)
    return sentence?.says(OF_PRICES)
      ? askingInPassing(...waysWith(nameAtStart(words), "Lose", "Gain"), LEFT_OUT)
      : undefined;
  const price = otherCoinsAt(words, vocabulary);
  return price > 0 && !details.contents
    ? askingIfPaidIn(words.slice(price, price + 2), nameAtStart(words))
    : undefined;
}

/** “Roll dice to see what you lose” is no name with a remark on it. */
const isASentence = ({ words, name, details }: Candidate): boolean =>
  !isPortable(name) &&
  !ARTICLES.has(words.key(0)) &&
  !words.keys.includes("(") &&
  new Words(details.note ?? "").has(PEOPLE);

const SOME_MEAL = idiom`_ (meal|meals) $`;
const CARRIERS = wordSet("backpack pouch");
const ITEMS = wordSet("item items");

function doubtAboutUnknown(candidate: Candidate, vocabulary: Vocabulary): Reading | undefined {
  const { words, name, count, heading, isAlone } = candidate;
  const isNoName =
    (name.has(ITEMS) && headingNamed(vocabulary, name)) ||
    namesAScore(name, vocabulary) ||
    isASentence(candidate);
  if (isNoName) return asking(asAThing(words), LEFT_OUT);
  // Any word may be a codeword.
  if (heading?.isList && name.length === 1 && !hasFigure(name)) return undefined;
  if (isUnlikeAName(name) || isLikeAChange(name, vocabulary)) return asking(asAThing(words), LEFT_OUT);
  if (vocabulary.food && nameAtStart(name).says(SOME_MEAL))
    return asking(...[count, -count].map((meals) => choiceOf(foodEntry(vocabulary, meals))), asAThing(words));
  if (!isAlone) return undefined;
  // A backpack, or a pouch, is where things go.
  if (count === 1 && name.has(CARRIERS) && headingNamed(vocabulary, name)?.isOffered)
    return asking(LEFT_OUT, asAThing(words));
  const like = thingLike(vocabulary, name);
  const just = { label: `Just “${name.text}”`, text: itemLabel({ name: inQuotes(name), count }) };
  return like && asking(choiceOf({ item: { name: like.name, count } }), just);
}

export function doubtAbout(candidate: Candidate, setting: Setting): Reading | undefined {
  const { words, known } = candidate;
  // “Some Stamina” does not say how much, though there may be a spell of that name.
  if (known && words.key(0) === "some" && namesAScore(new Words(known.name), setting.vocabulary))
    return asking(asAThing(words), LEFT_OUT);
  return (
    doubtAboutCoins(candidate, setting) ??
    (known ? undefined : doubtAboutUnknown(candidate, setting.vocabulary))
  );
}
