import { type Act, isLosing, isPreamble } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import { HAZARDS } from "../english/nouns.ts";
import { Words } from "../english/tokens.ts";
import { formOf } from "../english/verbs.ts";
import {
  ENOUGH,
  FILLERS,
  GAINS,
  HERO,
  HEROS,
  INITIAL,
  LOSSES,
  PEOPLE,
  TO_HERO,
  unionOf,
  wordSet,
} from "../english/words.ts";
import { type Change } from "./changes.ts";

/* Which way a change goes, or whether its figure is how the score now stands. */

export type Direction = 1 | -1;

const BETTER_OFF = wordSet("richer stronger better ahead");
/** Whatever the verb: “knocks 1 off my Skill”, “there goes 3 gold”. */
const TAKEN = idiom`(out of|off|from) ${TO_HERO} | (out of|off) ${HEROS} | there goes | goodbye | gone $ | (i'm|am) out #`;
const TAKEN_BY_ANOTHER = idiom`# (point|points)? of ${HEROS} | (do|does|did|doing|takes) me? # | ^ _? _? cast~`;
/** “Mauled for 4”, “take 2”: a wound, unless there is some comfort in the clause. */
const FOR_SO_MUCH = idiom`(for|tune of|take|taking|took|takes) _? _? _? #`;
const COMFORTS =
  wordSet(`eat eating ate drink drinking drank meal rest resting rested sleep slept heal healing healed
  potion pill herbs salve bandage`);
const WORTH = idiom`(worth | good for) # | # _ back | (is|are|was|were) (mine|yours)`;
/** “2 Luck for finding the way”. */
const AS_A_REWARD = idiom`^ for ~ing`;

/** For a score with a cap, where no verb says. */
function byIdiom({ around, after, isLife, isDamage, doing }: Change): Direction | undefined {
  if (isDamage) return -1;
  if (around.says(WORTH) || (!isLife && after.says(AS_A_REWARD))) return 1;
  if (isLife && around.says(FOR_SO_MUCH)) return around.has(COMFORTS) ? 1 : -1;
  if (around.says(TAKEN_BY_ANOTHER)) return -1;
  // The hero takes a point of Luck as a prize.
  return doing?.act === "take" && doing.isHeros && !isLife && !around.has(HAZARDS) ? 1 : undefined;
}

/** Nobody gives their own away. */
const EXPERIENCE = wordSet("xp exp experience");
const FALLING = wordSet("down fall");

function byVerb({ doing, act, amount, words, scores: [score] }: Change): Direction | undefined {
  const { sense, base = "" } = doing ?? {};
  if (sense === "give" && words.has(EXPERIENCE)) return 1;
  // What a fright costs is more Fear.
  if (
    score?.kind === "rising" &&
    (sense === "cost" || act === "take" || (act === "fall" && !FALLING.has(base)))
  )
    return 1;
  if (isLosing(act) || sense === "part" || (sense === "drop" && score?.kind === "capped")) return -1;
  if (act === "sell" && words.keys.indexOf(amount?.key ?? "") === 1 && amount?.kind === "number") return -1;
  if (act === "buy" && amount?.kind === "money") return -1;
  if (act === "either") return sense === "put" && doing?.isHeros ? -1 : undefined;
  if (act === "have" || act === "take") return score?.kind === "counter" ? 1 : undefined;
  return act === "gain" || act === "heal" || act === "rise" || act === "buy" ? 1 : undefined;
}

const UNTELLING: (Act | undefined)[] = [undefined, "take", "have", "set", "either", "use"];
const ITS_COST = idiom`(the|a) cost (of|is) … # | ^ a bribe of #`;
const A_SUPPLY = idiom`${ENOUGH} for # | (make|made|making|totaling|totalling|carrying (was|were)) # | (lies|lie) (a|#)`;
const AWARDED = idiom`(award|reward|bonus|prize) -`;
const AWAY = wordSet("from off");

/** Nothing if its words do not say. */
export function directionOf(change: Change): Direction | undefined {
  const {
    sign,
    act,
    isDamage,
    words,
    before,
    after,
    around,
    scores: [score],
  } = change;
  const isBeside = (some: ReadonlySet<string>): boolean =>
    words.has(some) || some.has(before.key(-1)) || some.has(after.key(0));
  if (BETTER_OFF.has(after.key(0))) return 1;
  // “Award - 50 XP”.
  if (sign?.isApart && change.amount?.isApart && words.says(AWARDED)) return 1;
  if (sign?.key === "-" || isBeside(LOSSES) || (act === "take" && words.has(AWAY))) return -1;
  if (sign) return act === "lose" || act === "pay" ? -1 : 1;
  if (around.says(ITS_COST)) return score?.kind === "rising" ? 1 : -1;
  if (score?.kind === "counter" && around.says(A_SUPPLY)) return 1;
  if (
    act !== "heal" &&
    (isDamage || (score?.kind !== "rising" && around.says(TAKEN) && !(act === "gain" && after.has(HEROS))))
  )
    return -1;
  const idiomatic = score?.kind === "capped" && UNTELLING.includes(act) ? byIdiom(change) : undefined;
  return (
    idiomatic ??
    byVerb(change) ??
    (isBeside(GAINS) || (before.length < 3 && before.has(GAINS)) ? 1 : undefined)
  );
}

/** Less “a mere” and the like. */
const beforeAmount = ({ around, amount }: Change): Words =>
  new Words(
    around.line,
    around.tokens.filter(({ from }) => from < (amount?.from ?? 0)),
  ).without(HEDGES);
const HEDGES = wordSet("a only just mere measly about my your last");

const BEFORE_A_SCORE = unionOf(FILLERS, PEOPLE, INITIAL);

/** “Luck 7”, and not “7 Luck”. */
export const isScoreFirst = ({ words, amount }: Change): boolean =>
  words.tokens.some(
    ({ key, kind, from }) =>
      from < (amount?.from ?? 0) &&
      kind === "word" &&
      !formOf(key) &&
      !isPreamble(key) &&
      !BEFORE_A_SCORE.has(key),
  );

/** “Restore up to 4” and “equal to 4” are amounts. */
const AT_MOST = idiom`(^|for|restor~|regain~|recover~|heal~|gain~|add~|los~|bet|spend|pay|take|get|of) up to $ | equal to $`;
const DOWN_TO = idiom`(down|up|back|it|me|you|him|her|us|purse|total|reduc~|drop~|fall~|fell|ris~|rose|rais~|increas~|restor~|lower~|plummet~|sink~|sank) to $ | all but $ | (except|save) for? $`;
const LEFT_WITH = idiom`(^ | (${HERO}|${TO_HERO}|^ end~|^ finish~) …) (at|on|with) $`;
const LEAVING = idiom`(leaves|leaving) $`;
export const REMAINING = wordSet("left remaining");

/** Whether its figure is how the score now stands: “down to 4 Stamina”, “Luck is 7”, “3 gold left”. */
export function isStanding(change: Change): boolean {
  const {
    words,
    after,
    around,
    amount,
    sign,
    act,
    doing,
    isDamage,
    scores: [score],
  } = change;
  if (
    sign ||
    !amount ||
    amount.kind === "dice" ||
    words.has(INITIAL) ||
    around.has(LOSSES) ||
    around.says(ITS_COST) ||
    GAINS.has(after.key(0))
  )
    return false;
  const [lead, isFirst] = [beforeAmount(change), isScoreFirst(change)];
  if (lead.says(AT_MOST)) return false;
  if (lead.says(DOWN_TO) || (isFirst && lead.key(-1) === "to")) return true;
  if (REMAINING.has(words.key(-1)) || REMAINING.has(after.key(0)) || lead.says(LEAVING)) return true;
  if (act === "set")
    return !lead.keys.includes("by") && (isFirst || doing?.sense !== "be" || lead.says(LEFT_WITH));
  if (act === "have" && lead.keys.includes("now")) return true;
  // To have money is to have been given it.
  if (score?.kind === "counter" || isDamage || words.has(GAINS)) return false;
  if (act === "have") return doing?.isHeros === true;
  return (!act || doing?.sense === "drop") && (lead.says(LEFT_WITH) || (isFirst && lead.key(-1) === "at"));
}
