import { isSame } from "../../edits.ts";
import { LIMITS } from "../../limits.ts";
import { type Position } from "../../move.ts";
import { PageDraft, pagesOf } from "../../pages.ts";
import { isSameFight, withFight } from "../fight/known-fights.ts";
import { QUEST_LIMITS } from "../rule-set.ts";
import { type Attempt, type Bookmark, type QuestPage, type QuestState, type Section } from "../state.ts";
import { blankSection, exitTo, latestOrder, sectionsOfPlace } from "./map.ts";
import { newPlaceId } from "./marks.ts";
import { mergeExit } from "./repair.ts";

/* Unites what two copies of a Quest Sheet have learned of their book. */

type QuestPosition = Position<QuestState, QuestPage>;

/** Every line of both, once. A line that another merely goes on from is part of that one. */
function unitedLines(...texts: string[]): string {
  const lines = [...new Set(texts.flatMap((text) => text.split("\n")))].filter((line) => line.trim());
  const kept = lines.filter(
    (line) =>
      !lines.some(
        (other) => other !== line && other.startsWith(line) && /^\W/.test(other.slice(line.length)),
      ),
  );
  return new Set(texts.filter(Boolean)).size > 1 ? kept.join("\n") : (texts.find(Boolean) ?? "");
}

/** Both of two names. What there is no room for is written in the section's note. */
function unitedName(section: Section, ...names: string[]): string {
  const [first = "", ...others] = unitedLines(...names.map((name) => name.replaceAll(" / ", "\n"))).split(
    "\n",
  );
  const both = [first, ...others].join(" / ");
  if (both.length <= LIMITS.nameLength) return both;
  section.note = unitedLines(section.note, others.join("\n"));
  return first;
}

interface Renumbering {
  /** The other copy's later attempts are counted as the one that goes on. */
  attempt(number: number): number;
  /** Its exits are drawn after those of the chosen copy. */
  ordersFrom: number;
}

function addSection(section: Section, other: Section, { attempt, ordersFrom }: Renumbering): void {
  section.note = unitedLines(section.note, other.note);
  section.seenIn = [...new Set([...section.seenIn, ...other.seenIn.map(attempt)])].sort((a, b) => a - b);
  for (const fight of other.fights)
    if (!section.fights.some((known) => isSameFight(known, fight)))
      section.fights = withFight(section.fights, fight);
  for (const exit of other.exits) {
    mergeExit(section, { ...exit, order: exit.order && exit.order + ordersFrom });
    const known = exitTo(section, exit.to);
    known.label = unitedName(section, known.label, exit.label);
  }
  const marks = other.events
    .map(({ step, ...mark }) => ({ ...mark, attempt: attempt(mark.attempt) }))
    .filter(
      (mark) => !section.events.some(({ attempt, text }) => attempt === mark.attempt && text === mark.text),
    );
  section.events = [...section.events, ...marks].slice(-QUEST_LIMITS.events);
}

/** Sections that are one place in either copy are one place. Each copy has numbered its places for itself. */
function addPlaces(pages: PageDraft<QuestPage>, others: Section[]): void {
  for (const id of new Set(others.flatMap(({ place }) => place?.id ?? []))) {
    const theirs = others.filter(({ place }) => place?.id === id);
    const known = pages.current;
    const sections = theirs
      .flatMap(({ number }) => sectionsOfPlace(known, number))
      .map((each) => pages.edit(each));
    const place = {
      id: sections.find(({ place }) => place)?.place?.id ?? newPlaceId(known),
      name: unitedName(
        sections[0] as Section,
        ...[...sections, ...theirs].map(({ place }) => place?.name ?? ""),
      ),
    };
    for (const section of sections) section.place = place;
  }
}

/** Its way stays on the map as one that was taken back. */
function addAttempt(attempt: Attempt, other: Attempt, isOver: boolean): void {
  for (const way of [...(other.rewound ?? []), other.path]) {
    const isKnown = [attempt.path, ...(attempt.rewound ?? [])].some((path) =>
      isSame(path.slice(0, way.length), way),
    );
    if (!isKnown) attempt.rewound = [...(attempt.rewound ?? []), way].slice(-QUEST_LIMITS.rewinds);
  }
  if (isOver) attempt.secrets = [...new Set([...attempt.secrets, ...other.secrets])];
}

function addBookmark(pages: PageDraft<QuestPage>, other: Bookmark): void {
  const placed = pagesOf(pages.current, "bookmark");
  if (!placed.some((each) => isSame({ ...each, number: other.number }, other)))
    pages.edit({ ...other, number: (placed.at(-1)?.number ?? 0) + 1 });
}

/** The chosen copy's hero, fight and attempt, on a map of all that either has found. */
export function joinQuests({ state, pages: chosen }: QuestPosition, other: QuestPosition): QuestPosition {
  const pages = new PageDraft(chosen);
  const attempt = (number: number): number => Math.min(number, state.attempt);
  const sections = pagesOf(other.pages, "section");
  const ordersFrom = latestOrder(chosen);
  for (const section of sections)
    addSection(pages.edit(blankSection(section.number)), section, { attempt, ordersFrom });
  addPlaces(pages, sections);
  for (const each of pagesOf(other.pages, "attempt"))
    addAttempt(pages.edit({ ...each, number: attempt(each.number) }), each, each.number < state.attempt);
  // A bookmark holds scores, which mean nothing under other rules.
  if (isSame(state.rules.scores, other.state.rules.scores))
    for (const each of pagesOf(other.pages, "bookmark"))
      addBookmark(pages, { ...each, attempt: attempt(each.attempt) });
  return { state, pages: pages.current };
}
