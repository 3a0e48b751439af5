import { type Idiom, idiom } from "./idioms.ts";
import { hasFigure } from "./phrases.ts";
import { Words } from "./tokens.ts";
import { INITIAL } from "./words.ts";

/* Words that a book spends on its own sheet, or on politeness, and that change nothing. */

const SHEET = idiom`(on|onto|from|to|in|into|of) (your|my|the)
  ((action|adventure|character|log|quest)? (chart|sheet) | inventory | (list of)? possessions list? | equipment list | list $)`;
/** “Cross off” needs its “off”. */
const CROSSED_SHEET = idiom`(your|my) (action|adventure|character)? (chart|sheet)`;
const WISH = idiom`if (you|i)? so? (wish|want|like|choose|desire|can) (to do so|to|it|them)?`;
const IF_HELD = idiom`if you still? (do not already?)? (have|possess) (any|one|it|them) (left|already)?`;
const PADDING = idiom`if (you are|you were|i am)? (injured|wounded|hurt|possible|necessary|any|needed) | if you (haven't already|do) .? $ | as well | of course | nothing but | (right|straight) (there|away|here) | instead .? $ | per (person|player|character|head) .? $ | spending (money|cash) $`;
/** “Down to 9 out of my initial 20”. */
const OUT_OF_THE_MOST = idiom`out of (my|your|his|her|a)? (${INITIAL}|possible)* of? #`;
const INSTEAD_OF_USUAL = idiom`(instead of|rather than) (the|your) (normal|usual) # | < 0 = 10 >`;
const NOTE_THAT = idiom`^ (note|record|remember|make a note) (the fact)? that`;
const CHATTER = idiom`(lol|yay|nope|finally|anymore|at last|uh oh) !* $`;
const EMPTY_BRACKETS = idiom`< (!|.)* >`;

function without(words: Words, idle: Idiom, mustEnd = false): Words {
  const [from, to] = words.placeOf(idle) ?? [0, 0];
  if (to === 0 || (mustEnd && words.at(to)?.kind === "word")) return words;
  return without(new Words(words.line, words.tokens.toSpliced(from, to - from)), idle, mustEnd);
}

/** “Restore 4 Stamina, up to your Initial” says only what the sheet does anyway. */
const WITHIN_THE_CAP = idiom`(<|,)? but? ((up to|to|at most|capped at) (a|the)? (max|maximum) of | (max|maximum) of? | up to | (not|never|without) (to|going|go)? (above|beyond|over|past|exceed~))
  (your|my|its|their|the)? (initial|starting|original) _? (level|levels|score|scores|total|value)? >?
  | , (provided|as long as|although|though) … (above|beyond|exceed~) … (initial|starting|original) _? .? $`;

function withoutCap(words: Words): Words {
  const [from = 0] = words.placeOf(WITHIN_THE_CAP) ?? [];
  return hasFigure(words.slice(0, from)) ? without(words, WITHIN_THE_CAP, true) : words;
}

export function withoutPaperwork(given: Words): Words {
  const unqueried = new Words(
    given.line,
    given.tokens.filter(({ key }, at) => key !== "?" || given.key(at + 1) !== ")"),
  );
  const plain = [SHEET, CROSSED_SHEET, INSTEAD_OF_USUAL, PADDING, OUT_OF_THE_MOST, NOTE_THAT, CHATTER].reduce(
    (words, idle) => without(words, idle),
    withoutCap(unqueried),
  );
  return without(
    [WISH, IF_HELD].reduce((words, idle) => without(words, idle, true), plain),
    EMPTY_BRACKETS,
  );
}
