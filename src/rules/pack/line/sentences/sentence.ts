import { refuse } from "../../../refusal.ts";
import { isLost, itemsIn } from "../../entries.ts";
import { leadOf } from "../clauses/lead.ts";
import { type Act } from "../english/doings.ts";
import { SERVICES } from "../english/nouns.ts";
import { isPortable } from "../english/phrases.ts";
import { type Words } from "../english/tokens.ts";
import { ARTICLES, EXCLAMATIONS, SUBJECTS } from "../english/words.ts";
import { type Clause, isStory, type Read, type Reading, type Setting } from "../reading.ts";
import { findChange } from "../scores/changes.ts";
import { directionOf } from "../scores/direction.ts";
import { listedName } from "../things/headings.ts";
import { type Vocabulary } from "../vocabulary.ts";
import { readWithAfterword } from "./afterwords.ts";
import { clausesOf } from "./cutting.ts";
import { withLessons } from "./lessons.ts";
import { withoutScenery } from "./scenery.ts";
import { settingOf } from "./setting.ts";
import { endingThing, withMentions, withStoryJoined } from "./story.ts";

/* Reading clauses in turn, each in the light of those around it. */

/** A reading, with the part of the text that it was read from. */
export interface Phrase extends Reading {
  from: number;
  to: number;
}

/** In “10 Warriors and 5 Knights are killed”, it is the verb of both. */
function actAtEnd(words: Words | undefined, vocabulary: Vocabulary): Act | undefined {
  const { doing } = (words && (findChange(words, vocabulary) ?? leadOf(words, vocabulary))) ?? {};
  const isLast = doing?.isPassive || (doing?.form === "past" && doing.to === words?.length);
  return isLast && !doing?.isHeros ? doing?.act : undefined;
}

/** What a bare name or figure after this clause would do, if it would have done `act` before. `isListed` if an “and” is to come. */
function actAfter(
  { words, reading }: Read,
  act: Act | undefined,
  isListed: boolean,
  vocabulary: Vocabulary,
): Act | undefined {
  const [lead, change, [entry]] = [leadOf(words, vocabulary), findChange(words, vocabulary), reading.entries];
  const way =
    entry && (isLost(entry) || (change && !change.amount && directionOf(change) === -1)) ? "lose" : "gain";
  if (change && entry && "score" in entry) {
    if (entry.how === "set" && change.amount) return "set";
    // Troops are lost several kinds at a time.
    if (change.sign) return change.scores[0]?.isTroops && way === "lose" ? way : undefined;
    if (!change.act && !directionOf(change)) return act;
    return lead.act || change.hasVerb || isListed ? way : undefined;
  }
  if (lead.sign) return undefined;
  // What follows a swap is more of what it brings.
  if (entry && isLost(entry) && reading.entries.some((each) => "item" in each && !isLost(each)))
    return "gain";
  if (lead.act && entry)
    return way === "lose" && (lead.act === "use" || lead.act === "sell") ? lead.act : way;
  return isStory(reading) ? act : (lead.act ?? change?.act ?? act);
}

/** Whether the words after this clause may be more of its story, or of the reason for its change. */
function leavesStoryOpen({ words, reading }: Read, next: Clause, vocabulary: Vocabulary): boolean {
  if (next.isFresh) return false;
  if (isStory(reading) && words.after(EXCLAMATIONS).length > 0 && !endingThing(words, vocabulary))
    return true;
  const hasReason = (findChange(words, vocabulary)?.after.length ?? 0) > 2;
  return next.isJoined && hasReason && itemsIn(reading.entries).length === 0;
}

function endsAList({ words, isJoined }: Read, vocabulary: Vocabulary): boolean {
  const { act, rest } = leadOf(words, vocabulary);
  return isJoined || (act !== undefined && (ARTICLES.has(rest.key(0)) || words.has(SUBJECTS)));
}

/** `first` is what a label says to do with all of it. */
export function readSentence(sentence: Words, around: Setting, first: Act | undefined): Phrase[] {
  const { vocabulary } = around;
  const clauses = clausesOf(sentence, vocabulary);
  const setting = settingOf(sentence, clauses, around);
  const lastJoined = clauses.findLastIndex(({ isJoined }) => isJoined);
  const all: Read[] = [];
  let act = first ?? actAtEnd(clauses[lastJoined]?.words, vocabulary);
  for (const [place, clause] of clauses.entries()) {
    const [{ words, afterword, isFresh }, last] = [clause, all.at(-1)];
    if (isFresh) act = undefined;
    const entry = isFresh ? undefined : all.flatMap(({ reading }) => reading.entries).at(-1);
    const reading = readWithAfterword(words, afterword, setting, {
      act,
      isJoined: place <= lastJoined || !entry || "item" in entry,
      isAfterAComma: place > lastJoined && entry !== undefined && !first,
      list:
        last && !isFresh ? listedName(leadOf(last.words, vocabulary).rest, vocabulary)?.heading : undefined,
      isAfterAService: all.some((read) => read.words.has(SERVICES) && !isPortable(read.words)),
      isListEnded: place > lastJoined && last !== undefined && endsAList(last, vocabulary),
      isInStory: last && leavesStoryOpen(last, clause, vocabulary),
    });
    if (itemsIn(reading.entries).some(({ name }) => !name.trim()))
      refuse("unanswered", "Say what the thing is called.");
    const read = {
      ...clause,
      reading: reading.isAsked && !reading.isPassing ? withLessons(words, reading, setting) : reading,
    };
    act = actAfter(read, act, place < lastJoined, vocabulary);
    all.push(read);
  }
  return withStoryJoined(withoutScenery(withMentions(all, setting), setting), sentence).map(
    ({ words, said = words, afterword = said, reading }) => ({
      ...reading,
      from: said.at(0)?.from ?? 0,
      to: afterword.at(-1)?.to ?? 0,
    }),
  );
}
