import { doingAt } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import { Words } from "../english/tokens.ts";
import { type Sense } from "../english/verbs.ts";
import { type Clause } from "../reading.ts";
import { findChange } from "../scores/changes.ts";
import { FOR_GOOD } from "../scores/scores.ts";
import { scoreAmong, type Vocabulary } from "../vocabulary.ts";

/* “Roll one die and lose that many Stamina” is one change, with the die for its figure. */

const ROLL = idiom`(roll~|throw) (#|die|dice)`;
const ROLLING = idiom`(roll~|throw) $`;
const RESULT = idiom`(that|this|how|as) (many|much) | (the|that|this) (number|result|amount|score|total|value)`;
const RECKONING = idiom`(add|plus|subtract|minus) # | multipl~ | halv~ | doubl~`;
const THAT_MANY = idiom`that (many|much) (point|points)? $`;
const TAKING_OFF = idiom`take … (off|from)`;
const CHANGING: (Sense | undefined)[] = ["get", "lose", "heal", "rise", "hurt", "cost", "part"];

function diceIn(words: Words): string | undefined {
  const [, end] = words.placeOf(ROLL) ?? [];
  const dice = end === undefined ? undefined : words.at(end - 1);
  return dice?.kind === "dice" ? dice.key : dice?.key === "die" ? "1d6" : undefined;
}

/** The change that these words make of a roll's result, said plainly. */
function changeBy(dice: string, words: Words, vocabulary: Vocabulary): Words | undefined {
  const verb = words.says(TAKING_OFF)
    ? "lose"
    : words.keys.findLast((key, at) => key !== "score" && CHANGING.includes(doingAt(words, at)?.sense));
  const score = scoreAmong(words, vocabulary);
  const { amount, isSure } = findChange(words, vocabulary) ?? {};
  const isStated =
    isSure && amount !== undefined && !words.before(new Words(words.line, [amount])).says(ROLLING);
  const isOfAScore = score !== undefined || words.says(THAT_MANY);
  return verb && isOfAScore && words.says(RESULT) && !words.says(RECKONING) && !isStated
    ? new Words(`${verb} ${dice} ${score?.name ?? ""}${words.has(FOR_GOOD) ? " permanently" : ""}`)
    : undefined;
}

export function withRolls(clauses: Clause[], vocabulary: Vocabulary): Clause[] {
  const all: Clause[] = [];
  for (const clause of clauses) {
    const [last, { words }] = [all.at(-1), clause];
    const roll = [clause, last].find((some) => some && diceIn(some.words));
    const change = roll && changeBy(diceIn(roll.words) as string, words, vocabulary);
    if (change && roll === last) all.pop();
    const said = roll === clause ? words.tokens : [...(roll?.words.tokens ?? []), ...words.tokens];
    all.push(change ? { ...clause, words: change, said: new Words(words.line, said) } : clause);
  }
  return all;
}
