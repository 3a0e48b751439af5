import { type Act, isLosing } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import { HOLDERS } from "../english/nouns.ts";
import { afterName, hasFigure, headOf, isFigure, isService, isThinglike } from "../english/phrases.ts";
import { type Words } from "../english/tokens.ts";
import { NOTING } from "../english/verbs.ts";
import { ARTICLES, DEFINITE, HEROS, wordSet } from "../english/words.ts";
import { askingInPassing, type Reading, refuseUnsized, type Setting, storyOf, waysWith } from "../reading.ts";
import { type Acquaintance, acquaintanceOf } from "../things/acquaintance.ts";
import { readFoodLeft, SO_MUCH_LEFT } from "../things/food.ts";
import { readGain } from "../things/gains.ts";
import { readLoss } from "../things/losses.ts";
import { heldAs, namesAScore, scoreAmong, scoreNamed } from "../vocabulary.ts";
import { type Lead } from "./lead.ts";

/* A clause with a verb or a sign, and no change to a score: a thing that is gained or lost, or only the story. */

/** These are as often said of what is not carried. */
const WEAK_VERBS = wordSet("win learn notice spot");

const SOME_OF_IT = idiom`^ (half of? ${HEROS} | that (many|much))`;
const IN_HASTE = wordSet("quick hasty hurried");
const INTO_THE_BODY = idiom`^ (in|through|to) ${DEFINITE}`;

/** “You have the advantage”, “take your sword”, “get an arrow in the leg”, “he shares his food”. */
function isNoGain(words: Words, { doing, act, rest }: Lead, known: Acquaintance, setting: Setting): boolean {
  const { name, meals, isHeld, isKnown, isLikely } = known;
  const { sense, base = "" } = doing ?? {};
  if (setting.isHurt && /^(get|take|receive)$/.test(base) && afterName(rest).says(INTO_THE_BODY)) return true;
  // “Escape with minor injuries”, “have dinner”.
  const changesLife = setting.isHurt || setting.isHealingStated;
  if (
    !isLikely &&
    !isFigure(rest, 0) &&
    (sense === "have" || /^(get|take)$/.test(base)) &&
    (changesLife || isService(name) || (base === "have" && setting.sentence?.length !== words.length))
  )
    return true;
  if (setting.isHealingStated && !hasFigure(rest) && (meals || isService(name))) return true;
  if (setting.isPaying && act === "buy" && isService(name)) return true;
  if (rest.key(0) === "no") return true;
  if (!DEFINITE.has(rest.key(0))) return false;
  if (HEROS.has(rest.key(0))) return base !== "gain" && (isHeld || !isLikely);
  // “Keep the charm, and slip the chain over your head”.
  const isArranged =
    sense === "put" &&
    act === "either" &&
    afterName(rest).length > 0 &&
    setting.sentence?.length !== words.length;
  return isArranged ? !isKnown : !isLikely && (sense === "have" || act === "either" || WEAK_VERBS.has(base));
}

/** “You lose your footing”, or a potion that was never on the sheet and has done its work. */
function isNoLoss(
  act: Act | undefined,
  { name, meals, isHeld, isLikely }: Acquaintance,
  setting: Setting,
): boolean {
  if (act === "use" && (setting.isHealingStated || setting.isHurt) && !isHeld && !meals) return true;
  // “Cross off 5 gold and give him the coins”.
  if (setting.isPaying && !isHeld && (HOLDERS.has(headOf(name)) || namesAScore(name, setting.vocabulary)))
    return true;
  return setting.isTold === true && !isLikely && !namesAScore(name, setting.vocabulary);
}

/** With a verb or a sign of its own. */
export function readThing(words: Words, lead: Lead, setting: Setting): Reading {
  const [{ vocabulary }, { act, doing, sign, rest }] = [setting, lead];
  const known = acquaintanceOf(rest, vocabulary);
  const { meals, isHeld, isKnown } = known;
  const unsized =
    act === "heal"
      ? rest.keys.map((_, at) => scoreNamed(vocabulary, rest.slice(at, at + 1))).find(Boolean)
      : act !== "have" && rest.says(SOME_OF_IT) && scoreAmong(rest, vocabulary);
  if (unsized) refuseUnsized(unsized);
  const isNoted = NOTING.has(doing?.base ?? "") && DEFINITE.has(rest.key(0));
  if (!isKnown && !sign && !isNoted && !isThinglike(rest)) return storyOf(words);
  if (meals && (act === "set" || (rest.says(SO_MUCH_LEFT) && !isLosing(act))))
    return readFoodLeft(meals, vocabulary);
  // To have a meal, or to be told to take one, is to eat it.
  const isHad = doing?.base === "have" && meals === 1 && !isFigure(rest, 0);
  if (
    meals &&
    (isHad ||
      (act === "take" && (setting.isHealingStated || rest.has(IN_HASTE)) && !hasFigure(rest)) ||
      ((act === "take" || act === "have") && words.keys.includes("must")))
  )
    return readLoss(rest, setting, true);
  // “Took the Alether, +2 Combat Skill”.
  if (act === "take" && setting.isChanging && heldAs(vocabulary, known.name).some(({ use }) => use))
    return askingInPassing(...waysWith(rest, "Lose", "Gain"));
  const isGivenUp = act === "either" && (isHeld || (meals !== undefined && rest.has(HEROS)));
  if (isLosing(act) || act === "sell" || sign === "-" || isGivenUp)
    return isNoLoss(act, known, setting)
      ? storyOf(words)
      : readLoss(rest, setting, act === "use" && !doing?.isPassive);
  return isNoGain(words, lead, known, setting)
    ? storyOf(words)
    : readGain(rest, { ...setting, isTold: setting.isTold || ARTICLES.has(rest.key(0)) });
}
