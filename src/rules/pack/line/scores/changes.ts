import { formatNotation, parseNotation } from "../../../dice/notation.ts";
import { parseWholeNumber } from "../../../parse.ts";
import { type Parsed } from "../../../parsed.ts";
import { refuse } from "../../../refusal.ts";
import { MONEY } from "../../entries.ts";
import { parseMoney } from "../../money.ts";
import { PACK_LIMITS } from "../../nature.ts";
import { type Act, type Doing, doingAt, isLosing } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import { COIN_WORDS } from "../english/nouns.ts";
import { endOfName } from "../english/phrases.ts";
import { type Token, type Words } from "../english/tokens.ts";
import { formOf, type Sense } from "../english/verbs.ts";
import {
  ARTICLES,
  AUXILIARIES,
  DEFINITE,
  FILLERS,
  HERO,
  HEROS,
  IN_FULL,
  INITIAL,
  PARTICLES,
  PREPOSITIONS,
  TIMES,
  TO_HERO,
  unionOf,
  wordSet,
} from "../english/words.ts";
import { remembered } from "../remembered.ts";
import { lifeOf, type NamedScore, purseOf, thingNamed, type Vocabulary } from "../vocabulary.ts";
import { hasRole, type Part, partAt, type Role } from "./parts.ts";

/* Finding a change to a score among some words, whatever their order: “lose 2 Luck points”, “Luck -2”. */

export interface Change {
  /** One if it is `isSure`, and otherwise those that the words are like. None for a bare figure. */
  scores: NamedScore[];
  isSure: boolean;
  /** Those that are named with it, and change by as much. */
  also: NamedScore[];
  /** Nothing for “all”. */
  amount?: Token;
  sign?: Token;
  /** Its verb, which may be among the words before it. */
  doing?: Doing;
  act?: Act;
  /** That verb is among its own words. */
  hasVerb: boolean;
  /** It was called damage, or is to fight rolls. */
  isDamage: boolean;
  isAttack: boolean;
  isLife: boolean;
  /** Its own words, the rest, and all of them together. */
  words: Words;
  before: Words;
  after: Words;
  around: Words;
}

const POINTS = wordSet("piece pieces coin coins point points");
const ONE = wordSet("a an another last this");
const THE_ONE = idiom`${DEFINITE} _? _? (point|piece|coin) $`;

/** “A gold piece” and “a point of Luck” are one, and “a gold ring” is none. `isAllOfIt` if the name ends with the score's. */
function articleIn(
  own: Words,
  score: NamedScore,
  isAllOfIt: boolean,
  doing: Doing | undefined,
): Token | undefined {
  const isSupply = score.gives !== undefined;
  // To find “a crown” may be to find one to wear.
  const isCounted = isSupply || (doing && (!own.has(COIN_WORDS) || isLosing(doing.act)));
  const unit = score.name.toLowerCase().replace(/^.* |^\S*$|s$/g, "");
  if (!own.has(POINTS) && !own.keys.includes(unit) && !(isAllOfIt && isCounted)) return undefined;
  const isOne = ({ key }: Token, at: number): boolean =>
    ONE.has(key) && !own.slice(key === "a" ? at : 0).has(IN_FULL) && !PREPOSITIONS.has(own.key(at + 1));
  // “Use medi-kit” is one use, and “takes your Gold Crown” one coin.
  const isTheCoin =
    score.kind === "counter" && own.has(DEFINITE) && own.key(-1) === unit && own.key(-2) !== "the";
  const isImplied = doing && ((isSupply && doing.act === "use") || own.says(THE_ONE) || isTheCoin);
  const one = own.tokens.find(isOne) ?? (isImplied ? own.at(0) : undefined);
  return one && { ...one, kind: "number", key: "1" };
}

const UNTELLING: Act[] = ["set", "take", "have"];

/** The last that says which way. In “restore 4 lost Stamina” and “get back the 2 Luck you lost”, the loss is what is made good. */
function ownVerb(words: Words, parts: Part[]): Doing | undefined {
  const verbs = parts.flatMap(({ doing }) => doing ?? []);
  const last = parts.findLast(({ doing }) => doing);
  if (!last?.doing) return undefined;
  const isAdjective =
    words.key(last.from) === "lost" && parts.some(({ role, from }) => role === "score" && from > last.from);
  const healing = verbs.find(
    ({ act, base }) => act === "heal" || (isAdjective && (act === "gain" || base === "return")),
  );
  if (healing && last.doing.form === "past" && isLosing(last.doing.act)) return { ...healing, act: "heal" };
  return verbs.findLast(({ act, sense }) => !UNTELLING.includes(act) || sense === "remain") ?? verbs[0];
}

/** Across other words, only these still say which way a score goes. Money is moved by any verb but those of harm. */
const MOVING_A_SCORE: Sense[] = ["lose", "yield", "heal", "rise", "cost", "hurt", "give", "remain"];
const NOT_MOVING_MONEY: Sense[] = ["lose", "part", "use", "hurt", "rise", "heal", "swap"];
const ERASING = wordSet("cross erase deduct lose");
/** “Potion of Healing” and “cash on hand” have no verb. */
const BEFORE_A_NOUN = unionOf(ARTICLES, wordSet("of on at in"));

/** The nearest, as in “give the old man” or “bitten by a rat for”. */
function verbBefore(words: Words, end: number, isCounted: boolean): Doing | undefined {
  const verbs = words
    .slice(0, end)
    .keys.map((_, at) =>
      BEFORE_A_NOUN.has(words.keyBefore(at)) || (at === 0 && words.key(1) === "of")
        ? undefined
        : doingAt(words, at),
    );
  const doing = verbs.findLast(Boolean);
  if (!doing) return undefined;
  const isNext = words.slice(doing.to, end).after(TO_HERO).length === 0;
  const reaches = isCounted
    ? !NOT_MOVING_MONEY.includes(doing.sense) || ERASING.has(doing.base)
    : MOVING_A_SCORE.includes(doing.sense);
  return isNext || reaches ? doing : undefined;
}

const ALL_THAT_WAS_LOST = idiom`lost | refill~ | replenish~`;
const TO_THE_FULL = idiom`to | full`;
const ALL_SCORES = idiom`all _? (stats|scores|attributes)`;
const THAT_WERE_LOST = idiom`^ (which|that)? ${HERO}? (may|have|has)* lost`;
const THE_HEROS_MONEY = idiom`^ _ ${PARTICLES}? ${HEROS} (money|cash) $`;
const HALF_MADE_GOOD = idiom`(restor~|regain~|recover~|heal~) … half`;

/** “Lose all your gold”, “Stamina back to full”. */
function isInFull(own: Words, after: Words, doing: Doing | undefined): boolean {
  if (doing?.act === "heal" && (own.says(ALL_THAT_WAS_LOST) || after.says(THAT_WERE_LOST))) return true;
  if (after.says(THAT_WERE_LOST) && after.keys.includes("restored")) return true;
  if (isLosing(doing?.act) && formOf(own.key(0)) && own.says(THE_HEROS_MONEY)) return true;
  return (own.has(IN_FULL) || own.has(INITIAL)) && (doing ? doing.base !== "add" : own.says(TO_THE_FULL));
}

function changeOf(words: Words, parts: Part[], vocabulary: Vocabulary): Change | undefined {
  const [from, to] = [parts[0]?.from ?? 0, parts.at(-1)?.to ?? 0];
  const [before, own, after] = [words.slice(0, from), words.slice(from, to), words.slice(to)];
  if (before.says(HALF_MADE_GOOD)) return undefined;
  const first = (role: Role): Part | undefined => parts.find((part) => part.role === role);
  const tokenOf = (role: Role): Token | undefined => words.at(first(role)?.from ?? words.length);
  const [named, sign, figure, isDamage] = [
    first("score"),
    tokenOf("sign"),
    tokenOf("amount"),
    hasRole(parts, "damage"),
  ];
  // In “in Gold Crowns (20 Ren”, the figure is another thing's.
  if (
    figure &&
    !sign &&
    own.at(-1) === figure &&
    after.length > 0 &&
    thingNamed(vocabulary, after.slice(0, 1))
  )
    return undefined;
  const [score] = named?.scores ?? [];
  const isMoney = figure?.kind === "money";
  const verb = ownVerb(words, parts);
  const doing = verb ?? (sign ? undefined : verbBefore(words, from, isMoney || score?.kind === "counter"));
  const isNamed =
    named?.isSure === true && (parts.at(-1)?.role !== "score" || endOfName(words.slice(to - 1)) === 1);
  const amount = figure ?? (score && named?.isSure ? articleIn(own, score, isNamed, doing) : undefined);

  const isHealing = verb?.act === "heal" && after.length === 0 && (amount !== undefined || own.has(IN_FULL));
  const implied = isMoney ? purseOf(vocabulary) : isDamage || isHealing ? lifeOf(vocabulary) : undefined;
  // “Lose 2”, but not “200 shot”.
  const isBare = own.length === words.length && (sign ?? (verb && verb.to <= (first("amount")?.from ?? 0)));
  if (!(amount ? named || implied || isBare : (isNamed || isHealing) && isInFull(own, after, doing)))
    return undefined;

  const scores = named?.scores ?? (implied ? [implied] : []);
  return {
    scores,
    isSure: named?.isSure ?? (implied !== undefined && (!isMoney || implied.name === MONEY)),
    also: named
      ? parts.flatMap((part) => (part.role === "score" && part !== named && part.scores) || [])
      : vocabulary.scores.filter(
          (each) => own.says(ALL_SCORES) && each.kind === "capped" && each !== implied,
        ),
    amount,
    sign,
    doing,
    act: doing?.act,
    hasVerb: verb !== undefined,
    isDamage,
    isAttack: named?.scores?.length === 0,
    isLife: scores[0]?.name === vocabulary.life,
    words: own,
    before,
    after,
    around: words,
  };
}

const LISTING = idiom`(and|&|,) ${FILLERS}* $`;
const ALL_OF_THEM = wordSet("all both");
const OUT_OF = idiom`# of ${DEFINITE} $`;
const LEADING_ON = unionOf(
  ARTICLES,
  AUXILIARIES,
  wordSet("of to from by with at on as and , ( [ : you i we it me"),
);

/** The parts of a change once it has this one too. Nothing if it is no part of this change. */
function withPart(parts: Part[], part: Part, words: Words): Part[] | undefined {
  const has = (role: Role): boolean => hasRole(parts, role);
  const { role, doing, from, to } = part;
  if (role === "amount" && !has("score")) {
    if (TIMES.has(words.keyBefore(from))) return undefined;
    // In “6 of my 20 gold”, the second figure is only what there was.
    if (words.slice(0, from).says(OUT_OF)) return [...parts, { ...part, role: "filler" }];
  }
  const isListed =
    part.isSure &&
    (words.slice(0, from).says(LISTING) ||
      (words.has(ALL_OF_THEM) && parts.every((each) => each.role === "score")));
  if (role === "score" && has("score") && !isListed) {
    // In “no water -3 Endurance”, the first is only what is wanting.
    if (part.isSure && words.keyBefore(parts[0]?.from ?? 0) === "no") return [...parts.slice(1), part];
    // In “your psychic skill costs 2 Endurance”, the first is only what does it.
    const verb = parts.findIndex(
      (each, place) => each.role === "verb" && hasRole(parts.slice(0, place), "score"),
    );
    return verb > 0 && part.isSure && words.at(to)?.kind !== "sign"
      ? [...parts.slice(verb), part]
      : undefined;
  }
  const isWhole = has("amount") && (has("score") || has("damage")) && (has("verb") || has("sign"));
  if (doing && isWhole && !(doing.form === "past" && isLosing(doing.act))) return undefined;
  return (role === "sign" || role === "amount") && has("amount") ? undefined : [...parts, part];
}

/** The first run of words that has a figure and a score, and nothing that such a change could not hold. */
export const findChange = remembered(firstChange);

function firstChange(words: Words, vocabulary: Vocabulary): Change | undefined {
  let parts: Part[] = [];
  for (let from = 0; from < words.length; ) {
    const part = partAt({ words, from, parts, vocabulary });
    const longer = part && withPart(parts, part, words);
    if (!longer) {
      // What leads on to other words belongs with them.
      const own = parts.slice(0, parts.findLastIndex((each) => !LEADING_ON.has(words.key(each.from))) + 1);
      const change = own.length > 0 ? changeOf(words, own, vocabulary) : undefined;
      if (change) return change;
    }
    parts = longer ?? (part && withPart([], part, words)) ?? [];
    from = part?.to ?? from + 1;
  }
  return parts.length > 0 ? changeOf(words, parts, vocabulary) : undefined;
}

/** A number, or dice. Dollars are in cents. */
export function sizeOf({ amount }: Change, score: NamedScore | undefined): number | string {
  if (!amount) return 0;
  if (amount.kind === "dice") return formatNotation(sure(parseNotation(amount.key)));
  const isDollars = score?.name === MONEY;
  if (!isDollars && amount.kind === "number") return sure(parseWholeNumber(amount.key, PACK_LIMITS.price));
  const cents = sure(parseMoney(amount.key.replace("bucks", "dollars")));
  return isDollars ? cents : sure(parseWholeNumber(String(cents / 100), PACK_LIMITS.price));
}

export const sure = <T>(parsed: Parsed<T>): T =>
  parsed.ok ? parsed.value : refuse("not-allowed", parsed.message);
