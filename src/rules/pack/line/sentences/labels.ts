import { type Lead, leadOf } from "../clauses/lead.ts";
import { type Act, doingAt, isLosing } from "../english/doings.ts";
import { FOOD, HOLDERS } from "../english/nouns.ts";
import {
  bare,
  beforeBrackets,
  isDash,
  isFigure,
  isInBrackets,
  isParticiple,
  isPortable,
  isSentence,
  isService,
  isThinglike,
  nameAtStart,
} from "../english/phrases.ts";
import { type Words } from "../english/tokens.ts";
import { isCurt } from "../english/verbs.ts";
import { COSTING, wordSet } from "../english/words.ts";
import { findChange } from "../scores/changes.ts";
import { isPlural } from "../things/counts.ts";
import { listedName } from "../things/headings.ts";
import { nameAndCount } from "../things/names.ts";
import {
  type Heading,
  headingNamed,
  heldAs,
  scoreNamed,
  thingNamed,
  type Vocabulary,
} from "../vocabulary.ts";
import { cutsIn } from "./cuts.ts";
import { isTail } from "./joins.ts";

/* A label, such as “Treasure:” or “Special Items:”, and the list that it stands before. */

export interface Labelled {
  heading?: Heading;
  /** “Lost:” says what becomes of all that follows. */
  act?: Act;
  list: Words;
}

const LABELS =
  wordSet(`treasure loot item items found find finds reward rewards equipment gear inventory possessions
  weapon weapons armour armor ammo contents section gain gained lose lost losses`);

/** “Gold: 7”, “Shield: +2 Skill”, “Cost: 5 gold” and “Pack: slung on the back” are each one clause. */
function isOneClause(label: Words, list: Words, vocabulary: Vocabulary): boolean {
  const isNamed =
    scoreNamed(vocabulary, label) ??
    (label.has(LABELS) ? undefined : thingNamed(vocabulary, nameAndCount(label, vocabulary).name)) ??
    findChange(label, vocabulary);
  const isOnlyAFigure =
    list.at(0)?.kind === "number" &&
    (list.length === 1 || (list.key(2) === "(" && !label.has(LABELS) && !headingNamed(vocabulary, label)));
  const isAThing =
    isPortable(label.slice(-1)) &&
    !label.has(HOLDERS) &&
    !isSentence(label) &&
    !(isFigure(list, 0) && (label.has(LABELS) || headingNamed(vocabulary, label)));
  return (
    isNamed !== undefined ||
    isOnlyAFigure ||
    isInBrackets(label) ||
    label.has(COSTING) ||
    (isAThing && (isFigure(list, 0) || (label.length > 1 && list.at(0)?.kind === "sign"))) ||
    (isService(label) && isFigure(list, 0)) ||
    isParticiple(list, 0)
  );
}

/** For a label that is no heading and no word of ours. */
function isAList(label: Words, list: Words, { act, rest }: Lead, vocabulary: Vocabulary): boolean {
  const [[cut], first] = [cutsIn(list), nameAtStart(list)];
  if (
    list.length === 0 ||
    isCurt(list.key(0)) ||
    (list.key(0) === "+" && list.has(FOOD)) ||
    (cut !== undefined && !isTail(list.slice(0, cut), label, vocabulary))
  )
    return true;
  // “Potions: Potion of Skill”.
  if (label.length < 3 && isPlural(label) && isPortable(first) && !findChange(first, vocabulary)) return true;
  // “You find a sword: a fine one” has its thing already.
  return (
    isSentence(label) && !(act && isThinglike(rest) && cut === undefined && !findChange(list, vocabulary))
  );
}

const DEEDS = wordSet("gained found lost");

function actOf(label: Words): Act | undefined {
  if (/^(lost|losses|out)$/.test(label.key(-1)) && label.length < 3) return "lose";
  if (label.key(0) === "remove") return "lose";
  return isCurt(label.key(0)) ? doingAt(label, 0)?.act : undefined;
}

export function labelled(words: Words, vocabulary: Vocabulary): Labelled | undefined {
  const lead = leadOf(words, vocabulary);
  const names = listedName(lead.rest, vocabulary);
  if (names && isPlural(names.word)) return { heading: names.heading, act: lead.act, list: names.name };
  const colon = words.keys.findIndex(
    (key, at) =>
      key === ":" ||
      (isDash(words, at) &&
        (words.slice(0, at).has(LABELS) ||
          (at === 1 && headingNamed(vocabulary, words.slice(0, at))?.isOffered && !isFigure(words, at + 1)))),
  );
  const [label, list] = [words.slice(0, colon), words.slice(colon + 1)];
  if (colon < 1 || cutsIn(words).some((cut) => cut <= colon) || isOneClause(label, list, vocabulary))
    return undefined;
  // “Drank the brandy: +3 Stamina”.
  if (
    isLosing(lead.act) &&
    heldAs(vocabulary, bare(lead.rest.before(words.slice(colon)))).length > 0 &&
    list.length > 0 &&
    !label.has(LABELS)
  )
    return undefined;
  const heading =
    thingNamed(vocabulary, list) || !isSentence(list)
      ? headingNamed(vocabulary, label.endingBefore(DEEDS))
      : undefined;
  if (!heading && !beforeBrackets(label).has(LABELS) && !isAList(label, list, lead, vocabulary))
    return undefined;
  return { heading, act: actOf(label), list };
}
