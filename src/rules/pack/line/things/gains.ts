import { copyOf } from "../../../edits.ts";
import { type Entry } from "../../entries.ts";
import { type ItemFacts, isBare } from "../../item.ts";
import { idiom } from "../english/idioms.ts";
import { CONSUMABLES, HOLDERS, WEAPONS } from "../english/nouns.ts";
import { afterName, beforeBrackets, headOf, isPortable, nameAtStart } from "../english/phrases.ts";
import { Words } from "../english/tokens.ts";
import { INDEFINITE, RELATIVES, TIMES } from "../english/words.ts";
import { asAThing, asking, type Choice, LEFT_OUT, type Reading, type Setting } from "../reading.ts";
import { type Change, findChange } from "../scores/changes.ts";
import { readScore } from "../scores/scores.ts";
import { heldAs, knownThing, lifeOf, thingNamed, type Vocabulary } from "../vocabulary.ts";
import { countIn, howMany, isPlural } from "./counts.ts";
import { type Details, detailsOf } from "./details.ts";
import { doubtAbout } from "./doubts.ts";
import { effectChoices, withEffects } from "./effects.ts";
import { foodIn, readFoodGain } from "./food.ts";
import { headingChoices, underHeading } from "./headings.ts";
import { nameAndCount, quoted } from "./names.ts";

/* What the words for one thing come to. */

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
  const doubt = doubtAbout({ words, name, count, details, known, heading, isAlone: !isDescribed }, setting);
  if (doubt) return doubt;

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
