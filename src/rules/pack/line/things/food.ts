import { refuse } from "../../../refusal.ts";
import { type Entry } from "../../entries.ts";
import { sameThing } from "../../item.ts";
import { idiom } from "../english/idioms.ts";
import { FOOD } from "../english/nouns.ts";
import { endOfName, isFigure, isSentence } from "../english/phrases.ts";
import { type Token, Words } from "../english/tokens.ts";
import { ARTICLES, EDGES, HEROS, IN_FULL, INDEFINITE, unionOf, wordSet } from "../english/words.ts";
import { asAThing, askingInPassing, choiceOf, LEFT_OUT, type Reading, type Setting } from "../reading.ts";
import { type Vocabulary } from "../vocabulary.ts";
import { howMany } from "./counts.ts";

/* Meals, which are counted apart from the pack. */

const OF_FOOD = unionOf(
  ARTICLES,
  IN_FULL,
  wordSet(`of for worth equivalent to by per up make ( ) , : ' x × day days day's week weeks week's portion portions
    serving servings set sets lot lots pack packs bag sack supply supplies bundle more extra further additional spare
    very first second third last final remaining left each apiece single whole half few any own down iron trail dried fresh
    hot big small precious special standard points`),
);
/** “Enough fruit for 3 meals”, “nuts, which count as a meal”. */
const SO_MANY_MEALS = idiom`(enough|sufficient) … for ${OF_FOOD}* (# _? ${OF_FOOD}*)? ${FOOD} $ | (for|as|equivalent to) ${OF_FOOD}* (${INDEFINITE}|#) ${OF_FOOD}* ${FOOD} $ | _ < # ${FOOD} $`;
/** “3 meals' worth of fish”, “2 days of hard rations”, “my stale provisions”. */
const OF_SOME_KIND = idiom`^ # ${FOOD} '? worth | ^ # (day~|portion~|serving~) … ${FOOD} $ | ^ (${ARTICLES}|#) ${OF_FOOD}* _ _? (provisions|rations|meal|meals) $`;

const A_MEALTIME = idiom`^ (a|my|some)? (spot of|quick|light)? (breakfast|lunch|dinner|supper) $`;

const PORTIONS = idiom`^ # (portion|portions) ($|without)`;

const lastNumber = ({ tokens }: Words): Token | undefined => tokens.findLast(({ kind }) => kind === "number");

/** The words that say how much, if these are food. */
function portionsIn(words: Words, { food }: Vocabulary): Words | undefined {
  const isFood = ({ key }: Token): boolean => FOOD.has(key) || sameThing(key, food?.name ?? "");
  if (food && words.says(A_MEALTIME)) return new Words("a meal");
  if (food && words.says(PORTIONS)) return new Words(`${words.key(0)} meals`);
  if (!food || !words.tokens.some(isFood)) return undefined;
  if (words.says(SO_MANY_MEALS) && !words.keys.includes("each"))
    return words.slice(
      words.keys.findLastIndex(
        (key, at) => /^(for|as|equivalent)$/.test(key) || (key === "(" && isFigure(words, at + 1)),
      ),
    );
  const count = lastNumber(words);
  const isPlain = words.tokens.every((token) => token === count || isFood(token) || OF_FOOD.has(token.key));
  const isOfAKind =
    words.says(OF_SOME_KIND) &&
    (words.keys.includes("worth") ||
      words.key(1).startsWith("portion") ||
      (endOfName(words) === words.length && !isSentence(words)));
  return isPlain || isOfAKind ? words : undefined;
}

/** Whatever is said after a word for food is left out, as in “a meal in the woods”. */
function portionsAmong(words: Words, vocabulary: Vocabulary): Words | undefined {
  const shorter = words.keys.flatMap((key, at) =>
    FOOD.has(key) && (endOfName(words.slice(at)) === 1 || words.key(at + 2) === "each")
      ? words.slice(0, at + 1)
      : [],
  );
  return [words.endingBefore(EDGES), ...shorter.reverse()]
    .map((some) => portionsIn(some, vocabulary))
    .find(Boolean);
}

/** How many meals these words are. Nothing if they are some other thing. */
export function foodIn(given: Words, vocabulary: Vocabulary): number | undefined {
  const words = portionsAmong(given, vocabulary);
  if (!words) return undefined;
  const [count, days] = [lastNumber(words), words.keys.some((key) => key.startsWith("week")) ? 7 : 1];
  const isAll = words.has(IN_FULL) && !words.keys.includes("full");
  return days * (count ? howMany(count) : isAll ? Math.max(1, vocabulary.food?.count ?? 0) : 1);
}

const COUNTED = idiom`# | ${IN_FULL} | portion|serving|set|lot | week~ | day~ | (meal|provision|ration) $`;

/** “Some food”, “a bag of provisions”. */
export const isUncounted = (words: Words, vocabulary: Vocabulary): boolean =>
  !(portionsAmong(words, vocabulary) ?? words).says(COUNTED);

export const foodEntry = ({ food }: Vocabulary, count: number): Entry => ({
  item: { name: Math.abs(count) === 1 ? (food?.name ?? "") : `${food?.name}s`, count },
});

const FEW = [1, 2, 3];

/** A few, or so many as there are. Below 0, they are lost. */
function askingHowMuch(vocabulary: Vocabulary, most: number): Reading {
  const counts = [
    ...FEW.filter((count) => count < Math.abs(most)).map((count) => count * Math.sign(most)),
    most,
  ];
  return askingInPassing(...counts.map((count) => choiceOf(foodEntry(vocabulary, count))), LEFT_OUT);
}

const UP_TO = idiom`up to #`;

export function readFoodGain(words: Words, meals: number, vocabulary: Vocabulary): Reading {
  // Nobody finds “all the provisions” that they have.
  if (words.key(0) === "all") return askingHowMuch(vocabulary, -meals);
  if (isUncounted(words, vocabulary)) return askingHowMuch(vocabulary, FEW.length);
  if (words.says(UP_TO)) return askingHowMuch(vocabulary, meals);
  return {
    entries: [foodEntry(vocabulary, meals)],
    choices: [choiceOf(foodEntry(vocabulary, -meals)), asAThing(words)],
  };
}

const ONLY_SOME = idiom`some|half|most | shar~ | giv~ | gave | feed~ | fed`;
const TO_NO_GOOD = wordSet("no without");

export function readFoodLoss(words: Words, meals: number, setting: Setting, isEaten: boolean): Reading {
  const { vocabulary, isHealingStated, sentence = words } = setting;
  const { count: left = 0, restores = 0, whyNotEaten } = vocabulary.food ?? {};
  if (isEaten && whyNotEaten) refuse("fighting", whyNotEaten);
  // One meal is eaten at a time, and “your provisions” are otherwise all of them.
  const isVague = isUncounted(words, vocabulary) && (!isEaten || words.key(0) === "half");
  const isAll = (words.has(HEROS) || sentence.keys.includes("all")) && !sentence.says(ONLY_SOME);
  if (isVague && !isAll) return askingHowMuch(vocabulary, -Math.max(1, left));
  const count = isVague ? Math.max(1, left) : meals;
  const entry = foodEntry(vocabulary, -count);
  return isEaten && restores > 0 && !isHealingStated && !words.has(TO_NO_GOOD)
    ? { entries: [entry, { score: vocabulary.life, by: restores * count }], choices: [choiceOf(entry)] }
    : { entries: [entry], choices: [choiceOf(foodEntry(vocabulary, count))] };
}

export const SO_MUCH_LEFT = idiom`(left|remaining) (:? #)? $ | down to`;

/** “3 meals left”. */
export function readFoodLeft(meals: number, vocabulary: Vocabulary): Reading {
  const by = meals - (vocabulary.food?.count ?? 0);
  if (by === 0) refuse("no-change", `You have ${meals} already.`);
  return { entries: [foodEntry(vocabulary, by)], choices: [choiceOf(foodEntry(vocabulary, meals))] };
}
