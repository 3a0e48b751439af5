import { editsBetween, isSame } from "../../rules/edits.ts";
import { type Position } from "../../rules/move.ts";
import { pagesByKey } from "../../rules/pages.ts";
import { suffixed } from "../../rules/words.ts";
import { movesOf } from "../backup/compare.ts";
import { undoneIn } from "../history.ts";
import { type Note } from "../notes.ts";
import { type JournalEntry, type Lineage, newId, STORAGE_LIMITS } from "../sheet.ts";
import { type SheetFile } from "../sheet-file.ts";

/* A sheet travels without its journal, so it carries a note of which moves it has seen instead. */

/** An update that was undone never arrived, and to undo or redo one is no move of this copy's own. */
function withoutUndoneUpdates(journal: JournalEntry[]): JournalEntry[] {
  const updates = new Set(journal.filter(({ arrived }) => arrived).map(({ seq }) => seq));
  const undone = undoneIn(journal);
  return journal.filter(({ seq, arrived, undoes, redoes }) =>
    arrived ? !undone.has(seq) : !updates.has(undoes ?? redoes ?? -1),
  );
}

/** Each copy of a sheet goes by the time of its first journal entry. */
function lineageOf(file: SheetFile): Lineage {
  const journal = withoutUndoneUpdates(file.journal);
  const lineage: Lineage = {};
  for (const { arrived = {} } of journal) {
    for (const [copy, last] of Object.entries(arrived))
      if (last.seq >= (lineage[copy]?.seq ?? 0)) lineage[copy] = last;
  }
  const own = journal.findLast(({ arrived }) => !arrived);
  if (own) lineage[String(journal[0]?.at)] = { seq: own.seq, at: own.at };
  return lineage;
}

/** The same sheet always gives the same, so that a code shown twice is one transfer. */
export function asSent(file: SheetFile): SheetFile {
  const arrival = {
    seq: 0,
    at: file.playedAt + 1,
    lines: [{ text: "Received from another phone.", rolls: [] }],
    arrived: lineageOf(file),
  };
  return { ...file, deletedAt: null, steps: [], undone: 0, journal: [arrival] };
}

export const wasSent = ({ journal }: SheetFile): boolean =>
  journal.length === 1 && journal[0]?.arrived !== undefined;

/** Whether each has moves that the other lacks. */
export function newsIn(theirs: SheetFile, yours: SheetFile): Record<"theirs" | "yours", boolean> {
  const [sent, held] = [lineageOf(theirs), lineageOf(yours)];
  const isAhead = (one: Lineage, other: Lineage): boolean =>
    Object.entries(one).some(([copy, { seq }]) => seq > (other[copy]?.seq ?? -1));
  // Copies made from one backup go by the same time, and part where their journals do.
  const shared = sent[String(yours.journal[0]?.at)];
  const haveParted = yours.journal.some(({ seq, at }) => seq === shared?.seq && at !== shared.at);
  return { theirs: haveParted || isAhead(sent, held), yours: haveParted || isAhead(held, sent) };
}

/** Undo does not reach notes, so any words of yours that theirs lack are kept as a note of their own. */
function mergedNotes(theirs: Note[], yours: Note[]): Note[] {
  const isCarriedOn = ({ id, title, text }: Note): boolean =>
    theirs.some((note) => note.id === id && note.title.includes(title) && note.text.includes(text.trim()));
  const lost = yours.filter((note) => !isCarriedOn(note));
  const kept = lost.map((note) =>
    theirs.some(({ id }) => id === note.id)
      ? { ...note, id: newId(), title: suffixed(note.title, "(earlier)") }
      : note,
  );
  return [...theirs, ...kept];
}

/** Yours, brought up to theirs by one move that Undo takes back. Nothing if that would change nothing. */
export function updatedBy(theirs: SheetFile, yours: SheetFile): SheetFile | undefined {
  const positionOf = ({ state, pages }: SheetFile): Position => ({ state, pages: pagesByKey(pages) });
  const edits = editsBetween(positionOf(yours), positionOf(theirs));
  const isNoted = theirs.notes.every((note) => yours.notes.some((own) => isSame(own, note)));
  if (edits.length === 0 && isNoted && yours.deletedAt === null) return undefined;
  const [seq, at] = [movesOf(yours) + 1, Date.now()];
  const entry = {
    seq,
    at,
    lines: [{ text: "Updated from another phone.", rolls: [] }],
    arrived: lineageOf(theirs),
  };
  const steps = [
    ...yours.steps.slice(0, yours.steps.length - yours.undone),
    // Undo does not reach notes, so it has nothing to offer when only they changed.
    ...(edits.length > 0 ? [{ seq, id: newId(), label: "Update", edits }] : []),
  ];
  return {
    ...yours,
    state: theirs.state,
    pages: theirs.pages,
    notes: mergedNotes(theirs.notes, yours.notes),
    journal: [...yours.journal, entry],
    steps: steps.slice(-STORAGE_LIMITS.undoSteps),
    undone: 0,
    playedAt: at,
    deletedAt: null,
  };
}
