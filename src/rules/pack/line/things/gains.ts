import { copyOf } from "../../../edits.ts";
import { type Entry } from "../../entries.ts";
import { type ItemFacts, isBare, itemLabel } from "../../item.ts";
import { idiom } from "../english/idioms.ts";
import { CONSUMABLES, HOLDERS, WEAPONS } from "../english/nouns.ts";
import {
  afterName,
  beforeBrackets,
  hasFigure,
  headOf,
  isFigure,
  isPortable,
  nameAtStart,
} from "../english/phrases.ts";
import { Words } from "../english/tokens.ts";
import { ARTICLES, COSTING, INDEFINITE, PEOPLE, RELATIVES, TIMES, wordSet } from "../english/words.ts";
import {
  asAThing,
  asking,
  askingInPassing,
  type Choice,
  choiceOf,
  inQuotes,
  LEFT_OUT,
  type Reading,
  type Setting,
  waysWith,
} from "../reading.ts";
import { type Change, findChange } from "../scores/changes.ts";
import { readScore } from "../scores/scores.ts";
import {
  headingNamed,
  heldAs,
  knownThing,
  lifeOf,
  namesAScore,
  thingLike,
  thingNamed,
  type Vocabulary,
} from "../vocabulary.ts";
import { countIn, howMany, isPlural } from "./counts.ts";
import { type Details, detailsOf } from "./details.ts";
import { effectChoices, withEffects } from "./effects.ts";
import { foodEntry, foodIn, readFoodGain } from "./food.ts";
import { headingChoices, underHeading } from "./headings.ts";
import { isLikeAChange, isUnlikeAName, nameAndCount, quoted } from "./names.ts";

/* What the words for one thing come to. */

const SOME_MEAL = idiom`_ (meal|meals) $`;
const OF_PRICES = idiom`${COSTING} | per | sell | pay me | stake~`;
const CARRIERS = wordSet("backpack pouch");

/** Dice after a name are a weapon's damage, or what a remedy heals. Nothing if there is no telling. */
function withDice(
  item: ItemFacts,
  { name, dice, others }: Details,
  vocabulary: Vocabulary,
): ItemFacts | undefined {
  const life = lifeOf(vocabulary);
  if (name.has(CONSUMABLES) && !name.has(WEAPONS) && life)
    return dice ? { ...item, use: [{ kind: "gain", score: life.id, amount: dice }] } : item;
  const weapon = vocabulary.weapon?.(item.name, dice, others);
  if (!dice)
    return isBare(item) && !thingNamed(vocabulary, new Words(item.name))
      ? { ...item, ...weapon, count: item.count }
      : item;
  if (weapon) return { ...item, ...weapon, count: item.count };
  return !vocabulary.weapon && (item.wield || name.has(WEAPONS))
    ? { ...item, wield: { ...item.wield, damage: dice } }
    : undefined;
}

const diceChoices = ({ name, dice }: Details, { weapon, life }: Vocabulary): Choice[] => [
  ...(weapon ? [{ label: "A weapon", text: `${name.text} (${dice} damage)` }] : []),
  { label: `It gives back ${life}`, text: `${name.text} (restores ${dice} ${life})` },
];

/** “2d6 Colt” has its damage first. */
function withDiceLast(words: Words, { weapon }: Vocabulary): Words {
  const name = nameAtStart(words);
  const isDamage = weapon && words.at(0)?.kind === "dice" && words.length > 1 && !isPlural(name);
  return isDamage ? new Words(`${name.slice(1).text} ${words.key(0)} ${afterName(words).text}`) : words;
}

const HOLDING = idiom`(containing|contains|contained|holding|holds) (${INDEFINITE}|#) | (of|with) #`;

/** What is in “a box containing”, which is itself left behind. */
export function heldInside(words: Words): Words | undefined {
  const [start] = beforeBrackets(words).placeOf(HOLDING) ?? [];
  const [name, inside] = [nameAtStart(words), words.slice((start ?? 0) + 1)];
  // “A niche which contains an amulet”.
  const isAPlace = RELATIVES.has(afterName(words).key(0)) && !isPortable(name) && isPortable(inside);
  return start && (HOLDERS.has(headOf(words)) || isAPlace) ? inside : undefined;
}

/** What must be asked of a name that the book does not know. `isAlone` if nothing more is said of it. */
function doubtAbout(
  words: Words,
  name: Words,
  count: number,
  isAlone: boolean,
  vocabulary: Vocabulary,
): Reading | undefined {
  const isAHeading =
    (name.keys.includes("item") || name.keys.includes("items")) && headingNamed(vocabulary, name);
  if (isAHeading || namesAScore(name, vocabulary) || isUnlikeAName(name) || isLikeAChange(name, vocabulary))
    return asking(asAThing(words), LEFT_OUT);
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

export function readGain(given: Words, setting: Setting): Reading {
  const { vocabulary, heading: listed } = setting;
  const asTyped = quoted(given);
  if (asTyped)
    return { entries: [{ item: asTyped }], choices: [{ label: "Read its words", text: asTyped.name }] };
  const words = withDiceLast(heldInside(given) ?? given, vocabulary);
  const meals = foodIn(words, vocabulary);
  if (meals) return readFoodGain(words, meals, vocabulary);

  // In “Potion (+4 Stamina) × 2” the count is of all that comes before it.
  const outer = words.slice(-2).has(TIMES) && !thingNamed(vocabulary, words) ? countIn(words) : undefined;
  const details = detailsOf(outer?.is === "count" ? outer.name : words, setting);
  const { effects, dice, doses = 1, contents, heading = listed } = details;
  const { name, otherwise, isDoubtful, ...inner } = nameAndCount(details.name, vocabulary);
  const stated = outer?.is === "count" ? outer.count : details.count;
  const count = stated ? howMany(stated) : inner.count;
  if (isDoubtful) return asking(...otherwise, asAThing(words, "One thing"));

  const isDescribed = effects.length > 0 || dice || doses > 1 || heading || details.note || details.room;
  const known = (isDescribed ? knownThing : thingNamed)(vocabulary, name);
  const note = new Words(details.note ?? "");
  const price = otherCoinsAt(words, vocabulary);
  if (price > 0 && !contents && !known?.perCoin)
    return askingIfPaidIn(words.slice(price, price + 2), nameAtStart(words));
  if (known?.perCoin && setting.sentence?.says(OF_PRICES))
    return askingInPassing(...waysWith(nameAtStart(words), "Lose", "Gain"), LEFT_OUT);
  // “Roll dice to see what you lose”.
  if (
    !known &&
    !isPortable(name) &&
    !ARTICLES.has(words.key(0)) &&
    note.has(PEOPLE) &&
    !words.keys.includes("(")
  )
    return asking(asAThing(words), LEFT_OUT);
  const isListed = heading?.isList && name.length === 1 && !hasFigure(name) && !namesAScore(name, vocabulary);
  const doubt = known || isListed ? undefined : doubtAbout(words, name, count, !isDescribed, vocabulary);
  if (doubt) return doubt;
  // “Some Stamina” does not say how much, though there may be a spell of that name.
  if (known && words.key(0) === "some" && namesAScore(new Words(known.name), vocabulary))
    return asking(asAThing(words), LEFT_OUT);

  const plain = {
    name: name.text,
    ...known,
    count,
    ...(details.note && { note: details.note }),
    ...(details.room && { room: details.room }),
    ...(doses > 1 && { doses: { each: doses, gone: 0 } }),
  };
  const armed = withDice(plain, details, vocabulary);
  if (!armed) return asking(...diceChoices(details, vocabulary), asAThing(words, "Just a name"));
  const item = withEffects(armed, details.name, effects);
  if (!item)
    return asking(...effectChoices(details.name, effects[0] as Change), asAThing(words, "Just a name"));

  const isMore = !isDescribed && known !== undefined && isBare(known);
  const placed = copyOf(isMore ? item : underHeading(item, name, heading, vocabulary));
  const inside = contents && (readPurse(contents, vocabulary) ?? readGain(contents, { vocabulary }).entries);
  if (inside?.length === 0) return asking(asAThing(words), LEFT_OUT);
  return {
    entries: [{ item: placed }, ...(inside ?? [])],
    choices: [
      ...(placed.thing || isMore ? [] : headingChoices(words, placed, vocabulary)),
      ...(heldAs(vocabulary, name).length > 0 ? [{ label: "Lose it", text: `Lose ${words.text}` }] : []),
      ...(otherwise[0] ? otherwise : [asAThing(words, "Just these words")]),
    ],
  };
}

function readPurse(words: Words, vocabulary: Vocabulary): Entry[] | undefined {
  const change = findChange(words, vocabulary);
  return change?.isSure && change.scores[0]?.kind === "counter" && change.after.length === 0
    ? readScore({ ...change, act: "gain" }, words, { vocabulary }).entries
    : undefined;
}
