import { type Dice, sum } from "../rules/dice/roll.ts";
import { type Edit, reversed, withEdits } from "../rules/edits.ts";
import { LIMITS } from "../rules/limits.ts";
import { type AnyMove, playMove } from "../rules/move.ts";
import { type Line, type Outcome } from "../rules/narrator.ts";
import { refusal } from "../rules/refusal.ts";
import { shortened } from "../rules/words.ts";
import { type Game } from "../storage/game.ts";
import { faultAfter, type UndoHistory } from "../storage/history.ts";
import { type Note, notes } from "../storage/notes.ts";
import { check } from "../storage/schema/basics.ts";
import {
  bytesOf,
  type HeadChanges,
  type JournalEntry,
  type Sheet,
  STORAGE_LIMITS,
  type Step,
} from "../storage/sheet.ts";

/** Every way that a sheet can change. Only moves can be undone. */
export type Action =
  | { type: "move"; id: string; move: AnyMove }
  /** `step` is the one the player saw on the button, which another window may since have covered. */
  | { type: "undo" | "redo"; step: string }
  /** It makes the note if there is none with this id. With no changes, it deletes it. */
  | { type: "note"; id: string; changes?: Partial<Omit<Note, "id">> }
  | { type: "head"; changes: HeadChanges };

export const stepToUndo = ({ steps, head }: Sheet): Step | undefined => steps[steps.length - head.undone - 1];
export const stepToRedo = ({ steps, head }: Sheet): Step | undefined => steps[steps.length - head.undone];

const done = (value: Sheet, lines: Line[] = []): Outcome<Sheet> => ({
  kind: "done",
  value,
  lines,
  rolls: [],
});

const growthOf = (edits: readonly Edit[]): number =>
  sum(edits.map(({ before = null, after = null }) => bytesOf(after) - bytesOf(before)));

/** Applies edits, which must leave a sheet that an import would accept, and adds their journal entry. */
function advance(
  game: Game,
  sheet: Sheet,
  edits: readonly Edit[],
  entry: JournalEntry,
  { steps, undone }: UndoHistory,
): Outcome<Sheet> {
  const position = withEdits({ state: sheet.state, pages: sheet.pages }, edits);
  if (!position)
    return refusal("missing", "The record of that move is damaged, so it cannot be undone or redone.");
  const fault = faultAfter(game, position, edits);
  if (fault) return refusal("limit", `That is more than a sheet can hold: ${fault}.`);

  const kept = new Set(steps);
  const gained = [entry, ...steps.filter(({ seq }) => seq === entry.seq)];
  const lost = sheet.steps.filter((step) => !kept.has(step));
  const bytes = Math.max(
    0,
    sheet.head.bytes + growthOf(edits) + sum(gained.map(bytesOf)) - sum(lost.map(bytesOf)),
  );
  if (bytes > STORAGE_LIMITS.sheetBytes) {
    return refusal(
      "limit",
      "This sheet’s journal is full. Duplicate the sheet on Home to play on with an empty one.",
    );
  }
  const head = {
    ...sheet.head,
    glance: game.glance(position.state),
    playedAt: entry.at,
    nextSeq: entry.seq + 1,
    undone,
    bytes,
  };
  return done({ ...sheet, ...position, head, steps, journal: [...sheet.journal, entry] }, entry.lines);
}

function move(
  game: Game,
  sheet: Sheet,
  action: Action & { type: "move" },
  dice: Dice,
  at: number,
): Outcome<Sheet> {
  const played = playMove(game.rules, sheet, action.move, dice);
  if (played.kind !== "done") return played;
  const seq = sheet.head.nextSeq;
  const step: Step = {
    seq,
    id: action.id,
    ...played.value,
    label: shortened(played.value.label, LIMITS.nameLength),
  };
  const steps = [...sheet.steps.slice(0, sheet.steps.length - sheet.head.undone), step].slice(
    -STORAGE_LIMITS.undoSteps,
  );
  const outcome = advance(game, sheet, step.edits, { seq, at, lines: played.lines }, { steps, undone: 0 });
  return outcome.kind === "done" ? { ...outcome, rolls: played.rolls } : outcome;
}

function retrace(
  game: Game,
  sheet: Sheet,
  { type, step: id }: Action & { type: "undo" | "redo" },
  at: number,
): Outcome<Sheet> {
  const back = type === "undo";
  const step = (back ? stepToUndo : stepToRedo)(sheet);
  if (!step) return refusal("missing", `There is nothing to ${type}.`);
  if (step.id !== id) return refusal("missing", `That is no longer the move to ${type}.`);

  const entry: JournalEntry = {
    seq: sheet.head.nextSeq,
    at,
    lines: [{ text: `${back ? "Undone" : "Redone"}: ${step.label}.`, rolls: [] }],
    [back ? "undoes" : "redoes"]: step.seq,
  };
  return advance(game, sheet, back ? reversed(step.edits) : step.edits, entry, {
    steps: sheet.steps,
    undone: sheet.head.undone + (back ? 1 : -1),
  });
}

function writeNote(sheet: Sheet, { id, changes }: Action & { type: "note" }, at: number): Outcome<Sheet> {
  const place = sheet.notes.findIndex((note) => note.id === id);
  const written = changes ? [{ id, title: "", text: "", ...sheet.notes[place], ...changes }] : [];
  const next = sheet.notes.toSpliced(place < 0 ? sheet.notes.length : place, 1, ...written);
  if (!check(notes, next).ok) return refusal("limit", "The notes are full.");
  return done({ ...sheet, notes: next, head: { ...sheet.head, playedAt: at } });
}

export function perform(game: Game, sheet: Sheet, action: Action, dice: Dice, at: number): Outcome<Sheet> {
  switch (action.type) {
    case "move":
      return move(game, sheet, action, dice, at);
    case "undo":
    case "redo":
      return retrace(game, sheet, action, at);
    case "note":
      return writeNote(sheet, action, at);
    case "head":
      return done({ ...sheet, head: { ...sheet.head, ...action.changes } });
  }
}
