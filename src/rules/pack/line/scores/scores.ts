import { parseWholeNumber } from "../../../parse.ts";
import { refuse } from "../../../refusal.ts";
import { ATTACK, type Entry } from "../../entries.ts";
import { PACK_LIMITS } from "../../nature.ts";
import { idiom } from "../english/idioms.ts";
import { isFigure, isSentence } from "../english/phrases.ts";
import { type Token, type Words } from "../english/tokens.ts";
import { EXPLAINING, FIGHT_WORDS, IN_FULL, INITIAL, wordSet } from "../english/words.ts";
import {
  asAThing,
  asking,
  askingInPassing,
  type Choice,
  choiceOf,
  type Reading,
  refuseUnsized,
  type Setting,
} from "../reading.ts";
import { type NamedScore, purseOf, type Vocabulary } from "../vocabulary.ts";
import { type Change, sizeOf, sure } from "./changes.ts";
import { type Direction, directionOf, isScoreFirst, isStanding } from "./direction.ts";

/* What a change to a score comes to, or what must be asked about it. */

export const FOR_GOOD = wordSet("permanent permanently");
/** The “combat” of Combat Skill is no fight. */
const FIGHT = idiom`fight|fights|fighting|battle|duel|duration|combats | (this|the|in|for|during|next|rounds of|round of|#|<|this _) combat`;
const OF_A_SKILL = idiom`(this|the|in|for|#|<) combat skill`;
const WHILE = wordSet("for during while until this next duration throughout ( fighting");
const AS_IT_STANDS = wordSet("current present");
const SPAN = wordSet("duration next");
const AFTERWARDS = wordSet("after winning won before");
/** Elsewhere in the sentence. */
const FOR_THIS_FIGHT = idiom`throughout the | (and|to|must) fight | (speed|surprise|impetus|ferocity) of … attack | ^ (for|during|until) (the duration | (this|the|your) (next|coming)? ${FIGHT_WORDS}) | until (this|the) (enemy|foe|opponent) is`;
const ROUNDS = idiom`(for|during|in) the? ((first|next) (attack|combat)? round | (first|next)? # (attack|combat)? (round|rounds))`;

/** “For the first two rounds”. */
function roundsIn(words: Words): number | undefined {
  const span = words.placeOf(ROUNDS);
  const count = span && words.slice(...span).tokens.find(({ kind }) => kind === "number");
  return span && sure(parseWholeNumber(count?.key ?? "1", PACK_LIMITS.rounds));
}

function isForAFight({ around, isLife, doing }: Change, sentence: Words | undefined): boolean {
  if (around.has(AFTERWARDS) || around.has(FOR_GOOD)) return false;
  if (!isLife && around.keys.includes("temporarily")) return true;
  const [from, to] = around.placeOf(OF_A_SKILL) ?? [0, 0];
  const isOfAFight = around.slice(0, from).says(FIGHT) || around.slice(to).says(FIGHT);
  // Life that is lost “in this fight” stays lost.
  return isLife || doing?.sense === "cost"
    ? isOfAFight && around.has(SPAN)
    : (isOfAFight && around.has(WHILE)) || sentence?.says(FOR_THIS_FIGHT) === true;
}

function entriesOf(change: Change, score: NamedScore, sign: Direction, sentence?: Words): Entry[] {
  const { words, around, isLife } = change;
  const size = sizeOf(change, score);
  const entry = { score: score.name, by: typeof size === "number" ? sign * size || 0 : { dice: size, sign } };
  if (score.kind !== "capped") return [entry];
  if (typeof size === "number") {
    const opening = sentence && EXPLAINING.has(sentence.key(0)) && sentence.before(words);
    const rounds = isLife ? undefined : (roundsIn(around) ?? (opening ? roundsIn(opening) : undefined));
    if (rounds) return [{ ...entry, how: "fight", rounds }];
    if (isForAFight(change, sentence)) return [{ ...entry, how: "fight" }];
  }
  const isBoth = words.without(FOR_GOOD).has(INITIAL)
    ? words.has(AS_IT_STANDS) || (sign > 0 && around.has(FOR_GOOD))
    : around.has(FOR_GOOD) || (!change.hasVerb && sentence?.slice(0, 3).has(FOR_GOOD));
  if (score.isUncapped || (!isBoth && !words.has(INITIAL))) return [entry];
  const initial = { ...entry, how: "initial" as const };
  // The cap must make room before a gain, and must not take a loss twice.
  return !isBoth ? [initial] : sign > 0 ? [initial, entry] : [entry, initial];
}

const settingOf = (change: Change, score: NamedScore): Entry[] => {
  const by = sizeOf(change, score);
  return typeof by === "number" ? [{ score: score.name, by, how: "set" }] : [];
};

/** Every way to take it. */
export function choicesFor(
  change: Change,
  scores: readonly NamedScore[],
  signs: Direction[] = [1, -1],
): Choice[] {
  return scores.flatMap((score) => signs.map((sign) => choiceOf(...entriesOf(change, score, sign))));
}

const BACK_TO_FULL = idiom`to _? (full|${INITIAL})`;

/** Such as “restore Stamina to its Initial”, or “lose all your gold”. */
function wholeOf(change: Change, score: NamedScore): Entry {
  const isBack = change.around.says(BACK_TO_FULL);
  const isLoss = directionOf(change) === -1 && !isBack;
  if (isLoss && (change.words.has(IN_FULL) || score.kind === "counter"))
    return { score: score.name, by: 0, how: "set" };
  if (isLoss || score.kind !== "capped" || (change.act === "rise" && !isBack)) refuseUnsized(score);
  return { score: score.name, by: 0, how: "refill" };
}

const ARROWS = wordSet("to down up a → ⇒ > - =");

/** “Stamina 13 → 11”, “drops from 13 to 11”, or “my Skill of 7 has dropped to 5”. */
function stepIn(change: Change, { name }: NamedScore): Entry | undefined {
  const { words, after, amount, sign } = change;
  const rest = after.after(ARROWS);
  const [link, now] = [words.keyBefore(words.tokens.indexOf(amount as Token)), Number(rest.key(0))];
  if (sign || rest.length === after.length || !Number.isSafeInteger(now)) return undefined;
  if (link === "of" && isScoreFirst(change)) return { score: name, by: now, how: "set" };
  const by = now - Number(amount?.key);
  const isStep = link === "from" || (words.at(-1) === amount && !directionOf(change));
  return isStep && Number.isSafeInteger(by) ? { score: name, by } : undefined;
}

/** A supply that is “used” or “taken” may be swallowed, spent or picked up. */
function waysToUse(
  { amount, sign, act }: Change,
  { name, gives }: NamedScore,
  { life }: Vocabulary,
): Choice[] {
  if (gives === undefined || sign || amount?.kind !== "number" || (act !== "use" && act !== "take"))
    return [];
  const size = Number(amount.key);
  const loss = { score: name, by: -size };
  return [
    ...(gives > 0 ? [choiceOf(loss, { score: life, by: gives * size })] : []),
    choiceOf(loss),
    ...(act === "take" ? [choiceOf({ score: name, by: size })] : []),
  ];
}

function readAttack(change: Change, all: Words): Reading {
  const by = (directionOf(change) ?? 1) * Number(sizeOf(change, undefined));
  return Number.isNaN(by)
    ? asking(asAThing(all))
    : { entries: [{ score: ATTACK, by, how: "fight", rounds: roundsIn(all) }], choices: [asAThing(all)] };
}

const MOST_SCORES_OFFERED = 4;

function askingWhichScore(change: Change, all: Words, vocabulary: Vocabulary): Reading {
  const [purse, direction] = [change.act === "pay" && purseOf(vocabulary), directionOf(change)];
  const any = purse
    ? [purse]
    : vocabulary.scores.filter(({ kind }) => kind !== "defence").slice(0, MOST_SCORES_OFFERED);
  const offered = change.scores.length > 0 ? change.scores : any;
  const isGain = offered.every(({ kind }) => kind !== "capped");
  return asking(
    ...choicesFor(change, offered, direction ? [direction] : isGain ? [1] : undefined),
    asAThing(all),
  );
}

/** With no word for its way, only a plain “5 gold” is a gain. A dash that stands apart may be a minus, a bullet, or only a dash. */
function isEitherWay(change: Change, { kind }: NamedScore, isPurse: boolean): boolean {
  const { sign, amount, hasVerb, act, before, after } = change;
  const isFirst = isScoreFirst(change);
  if (sign)
    return (
      sign.key === "-" &&
      sign.isApart &&
      amount?.isApart === true &&
      !hasVerb &&
      (isFirst || kind === "counter")
    );
  return (
    !directionOf(change) &&
    (kind === "capped" ||
      (!isPurse && before.length > 0 && change.words.key(0) === "(") ||
      (kind === "rising" && isFirst) ||
      act === "either" ||
      change.doing?.base === "set" ||
      isSentence(before) ||
      /^(will|would|should)$/.test(after.key(0)))
  );
}

/** `all` are the words of its clause. */
export function readScore(change: Change, all: Words, { vocabulary, sentence }: Setting): Reading {
  const [score] = change.scores;
  // “5-30 Shards”.
  if (change.sign?.key === "-" && !change.sign.isApart && isFigure(change.before, change.before.length - 1))
    refuse("unanswered", "That is a range. Give one figure, or its dice.");
  if (change.isAttack) return readAttack(change, all);
  if (!score || !change.isSure) return askingWhichScore(change, all, vocabulary);
  const [scores, thing] = [[score, ...change.also], asAThing(all)];
  if (!change.amount) return { entries: scores.map((each) => wholeOf(change, each)), choices: [thing] };
  const uses = waysToUse(change, score, vocabulary);
  if (uses.length > 1) return askingInPassing(...uses);
  const step = stepIn(change, score);
  if (step) return { entries: [step], choices: [thing] };

  const isSet = isStanding(change);
  const standing = isSet || isScoreFirst(change) ? settingOf(change, score) : [];
  const by = (directionOf(change) ?? 0) * Number(sizeOf(change, score));
  const briefly =
    by && score.name === vocabulary.skill && !change.around.says(FIGHT)
      ? [choiceOf({ score: score.name, by, how: "fight" })]
      : [];
  const choices = [
    ...choicesFor(change, [score]),
    ...briefly,
    ...standing.map((entry) => choiceOf(entry)),
    thing,
  ];
  if (isSet) return { entries: scores.flatMap((each) => settingOf(change, each)), choices };
  if (isEitherWay(change, score, score === purseOf(vocabulary))) return asking(...choices);
  const entries = scores.flatMap((each) => entriesOf(change, each, directionOf(change) ?? 1, sentence));
  return score.kind === "defence"
    ? { entries: entries.map((entry) => ({ ...entry, how: "fight" })), choices: [thing] }
    : { entries, choices };
}
