import { ATTACK } from "../../entries.ts";
import { CONSUMABLES, FOOD, WEAPONS, WEARABLES } from "../english/nouns.ts";
import { beforeBrackets, isPortable } from "../english/phrases.ts";
import { Words } from "../english/tokens.ts";
import { asAThing, asking, LEFT_OUT, type Reading } from "../reading.ts";
import { heldAs, knownThing, lifeOf, purseOf, scoresLike, type Vocabulary } from "../vocabulary.ts";
import { countIn, isPlural } from "./counts.ts";
import { foodIn } from "./food.ts";
import { readGain } from "./gains.ts";
import { readLoss } from "./losses.ts";

/* A figure beside a thing that is no count: “Dagger +1”, “Machete (3)”. */

const withBonus = (name: Words, size: string, { weaponBonus = ATTACK, headings }: Vocabulary): string => {
  const heading = weaponBonus !== ATTACK && headings?.find(({ isForWeapons }) => isForWeapons)?.label;
  return `${name.text} (${heading ? `${heading}, ` : ""}+${size} ${weaponBonus})`;
};

/** Where the book writes a weapon's bonus in brackets. */
export function readRatedWeapon(words: Words, vocabulary: Vocabulary): Reading | undefined {
  const isSigned = words.key(-3) === "+";
  const [name, size] = [words.slice(0, isSigned ? -4 : -3), words.at(-2)];
  const isRated = words.key(-1) === ")" && size?.kind === "number" && words.key(isSigned ? -4 : -3) === "(";
  if (
    !vocabulary.weaponBonus ||
    !isRated ||
    name.length === 0 ||
    (isPlural(name) && !countIn(name)) ||
    foodIn(name, vocabulary)
  )
    return undefined;
  const known = knownThing(vocabulary, name);
  const rated = { label: `A weapon, +${size.key}`, text: withBonus(name, size.key, vocabulary) };
  const many = { label: `${size.key} of them`, text: `${name.text} × ${size.key}` };
  if (known && !known.wield) return undefined;
  if (!known && !name.has(WEAPONS) && isPortable(name)) return asking(rated, many);
  return { ...readGain(new Words(rated.text), { vocabulary }), choices: [many] };
}

/** “+1 sword” is one more sword, or a better one. */
export function readSignedGear(given: Words, vocabulary: Vocabulary): Reading | undefined {
  // “Provisions -2 (spoilt)”.
  const words = given.slice(0, 1).has(FOOD) ? beforeBrackets(given) : given;
  const isFirst = words.at(0)?.kind === "sign";
  const [signed, name] = isFirst
    ? [words.slice(0, 2), words.slice(2)]
    : [words.slice(-2), words.slice(0, -2)];
  const [sign, size] = signed.tokens;
  if (
    sign?.kind !== "sign" ||
    size?.kind !== "number" ||
    name.length === 0 ||
    (!isFirst && (size.isApart || !sign.isApart))
  )
    return undefined;
  // “No meal -3”, “wages -50”.
  const isAThing =
    name.key(0) !== "no" &&
    (isPortable(name) ||
      foodIn(name, vocabulary) ||
      heldAs(vocabulary, name).length > 0 ||
      knownThing(vocabulary, name));
  if (sign.key === "-" && !isFirst && !isAThing) {
    const scores = [...scoresLike(vocabulary, name.slice(0, 1)), lifeOf(vocabulary), purseOf(vocabulary)];
    return asking(
      ...[...new Set(scores)].flatMap((score) =>
        score ? { label: `${score.name} −${size.key}`, text: `${score.name} −${size.key}` } : [],
      ),
      LEFT_OUT,
    );
  }
  const many = `${sign.key === "+" ? "Gain" : "Lose"} ${name.text} × ${size.key}`;
  // “Ring mail +2” only says what the book has.
  if (
    sign.key === "+" &&
    knownThing(vocabulary, name)?.bonuses?.some(({ amount }) => amount === Number(size.key))
  )
    return readGain(name, { vocabulary });
  const isCount =
    sign.key === "-" ||
    isPlural(name) ||
    foodIn(name, vocabulary) ||
    (isFirst && (size.key === "1" || name.length === 1) && !name.has(WEAPONS) && !name.has(WEARABLES));
  if (isCount)
    return isFirst
      ? undefined
      : (sign.key === "+" ? readGain : readLoss)(new Words(`${name.text} × ${size.key}`), { vocabulary });
  const more = { label: `${size.key} more`, text: many };
  // “Dagger +1” is how a magic one is written.
  if (!isFirst && name.has(WEAPONS)) {
    const reading = readGain(new Words(withBonus(name, size.key, vocabulary)), { vocabulary });
    return { ...reading, choices: [more, asAThing(words, "Just a name")] };
  }
  return asking(
    more,
    name.has(CONSUMABLES)
      ? {
          label: `It gives back ${size.key} ${vocabulary.life}`,
          text: `${name.text} (restores ${size.key} ${vocabulary.life})`,
        }
      : {
          label: `It adds ${size.key} to ${vocabulary.weaponBonus ?? "fight rolls"}`,
          text: withBonus(name, size.key, vocabulary),
        },
    asAThing(words, "Just a name"),
  );
}
