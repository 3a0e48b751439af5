import { isGaining } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import { beforeBrackets, isPortable, nameAtStart } from "../english/phrases.ts";
import { type Words } from "../english/tokens.ts";
import { wordSet } from "../english/words.ts";
import { asAThing, asking, LEFT_OUT, type Reading, type Setting } from "../reading.ts";
import { findChange } from "../scores/changes.ts";
import { readGain } from "../things/gains.ts";
import { readLoss } from "../things/losses.ts";
import { type Lead } from "./lead.ts";

/* One thing given up for another. */

const ARROW = idiom`→ | - ${wordSet(">")}`;
const INSTEAD = idiom`in (favour of|favor of|exchange for|return for|place of)`;
const FOR_ANOTHER = idiom`for (a|an)`;
const FOR = idiom`(in (exchange|return))? for`;

/** “Swap the dagger for a rope”, “drop the axe in favour of a sword”, “axe → sword”. */
export function readSwap(words: Words, { act, rest }: Lead, setting: Setting): Reading | undefined {
  const { vocabulary } = setting;
  const [, start] = (act === "lose" && rest.placeOf(FOR_ANOTHER)) || [];
  const isGivenFor = start !== undefined && isPortable(nameAtStart(rest.slice(start)));
  const [from, to] = rest.placeOf(act === "swap" || isGivenFor ? FOR : act ? INSTEAD : ARROW) ?? [0, 0];
  const [first, second] = [rest.slice(0, from), rest.slice(to)];
  const isClear = [first, second].every(
    (side) => side.length > 0 && !findChange(beforeBrackets(side), vocabulary),
  );
  const doubt = asking(asAThing(words), LEFT_OUT);
  if (!isClear) return act === "swap" ? doubt : undefined;
  const [lost, gained] = isGaining(act) ? [second, first] : [first, second];
  const readings = [readLoss(lost, setting), readGain(gained, setting)];
  return readings.some(({ isAsked }) => isAsked)
    ? doubt
    : { entries: readings.flatMap(({ entries }) => entries), choices: [asAThing(words)] };
}
