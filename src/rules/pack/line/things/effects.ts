import { LIMITS } from "../../../limits.ts";
import { parseWholeNumber } from "../../../parse.ts";
import { type ItemFacts } from "../../item.ts";
import { type Bonus, type Deed } from "../../nature.ts";
import { isLosing } from "../english/doings.ts";
import { CONSUMABLES, WEAPONS, WEARABLES } from "../english/nouns.ts";
import { headOf } from "../english/phrases.ts";
import { type Words } from "../english/tokens.ts";
import { FIGHT_WORDS, wordSet } from "../english/words.ts";
import { type Choice } from "../reading.ts";
import { type Change, findChange, sizeOf, sure } from "../scores/changes.ts";
import { directionOf } from "../scores/direction.ts";
import { type Vocabulary } from "../vocabulary.ts";

/* What a thing does, when that is said with its name. */

const BY_CHANCE = wordSet("roll test tests chance");
export const WORN = wordSet("worn wear wearing held wield wielded whilst");
export const USED = wordSet("swallowed drunk eaten consumed drink dose");

/** What a thing can do is a change to a score that has a cap, to fight rolls, or by a sign to damage. */
export function isEffect(change: Change, name: Words, vocabulary: Vocabulary): boolean {
  const { isSure, isAttack, isDamage, amount, sign, act, scores, after } = change;
  if (!amount) return act === "heal" && scores[0]?.kind === "capped";
  // “Luck 16” is how things stand.
  if (!directionOf(change) && change.words.at(-1) === amount) return false;
  const isItsOwn = isDamage
    ? Boolean(sign) || act === "heal" || (act === "lose" && change.hasVerb)
    : isSure && (scores[0]?.kind !== "counter" || (sign?.key === "+" && CONSUMABLES.has(headOf(name))));
  // “For serpents”, “on a roll of 6” and “two Luck tests” are more than a bonus can say.
  const isQualified =
    after.has(BY_CHANCE) ||
    (!directionOf(change) && after.length > 0) ||
    (after.key(0) === "for" && !after.has(FIGHT_WORDS));
  return (isAttack || isItsOwn) && !isQualified && !findChange(after, vocabulary)?.isSure;
}

/** Whether it works once or for as long as the thing is worn. Nothing if there is no telling. */
function spanOf(change: Change, name: Words, known: ItemFacts | undefined): "use" | "worn" | undefined {
  const isLife = change.isLife && !change.isDamage;
  if (change.amount?.kind === "dice") return "use";
  if (change.after.has(WORN)) return "worn";
  if (change.act === "heal" || change.after.has(USED) || known?.use) return "use";
  if (known?.bonuses || name.has(WEAPONS) || name.has(WEARABLES)) return "worn";
  return name.has(CONSUMABLES) ? "use" : isLife ? undefined : "worn";
}

function bonusOf(change: Change): Bonus {
  const [score] = change.scores;
  const size =
    ((change.sign ? change.sign.key === "-" : isLosing(change.act)) ? -1 : 1) * Number(sizeOf(change, score));
  const amount = sure(parseWholeNumber(String(size), LIMITS.modifier));
  if (change.isDamage) return { to: amount < 0 ? "taken" : "dealt", amount };
  return score ? { to: "score", score: score.id, amount } : { to: "rolls", amount };
}

function deedOf(change: Change, known: ItemFacts | undefined): Deed {
  const [score] = change.scores;
  if (score && !change.amount) return { kind: "refill", score: score.id };
  const isTimed =
    !score ||
    (score.isUncapped && !change.isLife) ||
    (change.after.has(FIGHT_WORDS) && !change.isLife) ||
    known?.use?.some(({ kind }) => kind === "effect");
  if (isTimed || score.kind === "defence") return { kind: "effect", bonus: bonusOf(change) };
  return {
    kind: directionOf(change) === -1 ? "lose" : "gain",
    score: score.id,
    amount: String(sizeOf(change, score)),
  };
}

/** The thing, doing what is said of it in place of what the book has. Nothing if an effect could work either way. */
export function withEffects(item: ItemFacts, name: Words, effects: Change[]): ItemFacts | undefined {
  const spans = effects.map((change) => spanOf(change, name, item));
  if (spans.includes(undefined)) return undefined;
  const use = effects.filter((_, at) => spans[at] === "use").map((change) => deedOf(change, item));
  const bonuses = effects.filter((_, at) => spans[at] === "worn").map(bonusOf);
  const isKnown = (bonus: Bonus): unknown =>
    item.bonuses?.some(({ score, amount }) => score === bonus.score && amount === bonus.amount);
  return {
    ...item,
    ...(use.length > 0 && { use }),
    ...(!bonuses.every(isKnown) && { bonuses, worn: item.wield ? undefined : true }),
  };
}

/** The ways that a gain could come from a thing. */
export function effectChoices(name: Words, change: Change): Choice[] {
  const [score] = change.scores;
  const amount = `${sizeOf(change, score)} ${score?.name}`;
  const worn = `${directionOf(change) === -1 ? "−" : "+"}${amount} while worn`;
  return [
    ...(directionOf(change) === -1
      ? []
      : [{ label: `Using it gives ${amount}`, text: `${name.text} (restores ${amount})` }]),
    { label: worn, text: `${name.text} (${worn})` },
  ];
}
