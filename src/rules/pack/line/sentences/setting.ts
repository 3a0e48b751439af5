import { leadOf } from "../clauses/lead.ts";
import { isPortable, isSentence } from "../english/phrases.ts";
import { type Words } from "../english/tokens.ts";
import { wordSet } from "../english/words.ts";
import { type Clause, type Setting } from "../reading.ts";
import { type Change, findChange } from "../scores/changes.ts";
import { directionOf } from "../scores/direction.ts";
import { purseOf, thingNamed } from "../vocabulary.ts";

/* What each clause of a line needs to know of the rest. */

const EXCLAIMING = wordSet("! ? : -");

export function settingOf(sentence: Words, clauses: Clause[], around: Setting): Setting {
  const { vocabulary } = around;
  const changes = clauses.flatMap(({ words }) => findChange(words, vocabulary) ?? []);
  const sums = changes.filter(({ scores: [score] }) => score && score === purseOf(vocabulary));
  const isTold = ({ words }: Clause): boolean =>
    (isSentence(words) && !thingNamed(vocabulary, words)) || EXCLAIMING.has(sentence.before(words).key(-1));
  const isAFind = ({ words }: Clause): boolean =>
    isPortable(words) &&
    !findChange(words, vocabulary) &&
    !leadOf(words, vocabulary).act &&
    !isSentence(words);
  // One in brackets may be what a thing does, and “50 XP” is only one more of a list.
  const hasAReason = (change: Change): boolean =>
    change.isSure &&
    !change.around.keys.includes("(") &&
    !sums.includes(change) &&
    (change.scores[0]?.kind !== "counter" || directionOf(change) !== undefined);
  return {
    ...around,
    sentence,
    isTold: clauses.some(isTold),
    isBuying: clauses.length > 1 && leadOf((clauses[0] as Clause).words, vocabulary).act === "buy",
    isPaying: sums.length > 0,
    isLoot:
      clauses.some(isAFind) || sums.some(({ before, sign, act }) => before.length === 0 && !sign && !act),
    isChanging: changes.some(hasAReason),
    isHealingStated: changes.some((change) => change.isLife && directionOf(change) !== -1),
    isHurt: changes.some((change) => change.scores[0]?.kind === "capped" && directionOf(change) === -1),
  };
}
