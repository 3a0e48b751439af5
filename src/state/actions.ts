import { type Dice, sum } from "../rules/dice/roll.ts";
import { LIMITS } from "../rules/limits.ts";
import { type Patch, patched, playMove } from "../rules/move.ts";
import type { Line, Outcome } from "../rules/narrator.ts";
import { type Refusal, refusal } from "../rules/refusal.ts";
import { shortened } from "../rules/words.ts";
import type { Game } from "../storage/games/game.ts";
import { check } from "../storage/schema/basics.ts";
import {
  bytesOf,
  type Head,
  type JournalEntry,
  type Sheet,
  STORAGE_LIMITS,
  type Step,
} from "../storage/sheet.ts";
import { notes, stepSchema } from "../storage/sheet-file.ts";

/** Every way that a sheet can change. Only moves can be undone. */
export type Action =
  | { type: "move"; id: string; move: unknown }
  /** `step` is the one the player saw on the button, which another window may since have covered. */
  | { type: "undo" | "redo"; step: string }
  | { type: "notes"; text: string }
  | { type: "head"; changes: Partial<Pick<Head, "name" | "deletedAt" | "playedAt">> };

export const stepToUndo = ({ steps, head }: Sheet): Step | undefined => steps[steps.length - head.undone - 1];
export const stepToRedo = ({ steps, head }: Sheet): Step | undefined => steps[steps.length - head.undone];

const done = (value: Sheet, lines: Line[] = []): Outcome<Sheet> => ({
  kind: "done",
  value,
  lines,
  rolls: [],
});

/** The checks of an import, made on every write: whatever a sheet holds can be imported again. */
function objectionTo(game: Game, state: object, patch: Patch): Refusal | undefined {
  const pages = Object.values(patch.pages).flatMap((page) => (page ? check(game.page, page) : []));
  const fault = [check(game.state, state), ...pages].find((checked) => !checked.ok);
  return fault && !fault.ok
    ? refusal("limit", `That is more than a sheet can hold: ${fault.message}.`)
    : undefined;
}

/** Applies a patch and adds its journal entry. */
function advance(
  game: Game,
  sheet: Sheet,
  patch: Patch,
  entry: JournalEntry,
  steps: Step[],
  undone: number,
): Outcome<Sheet> {
  const position = patched(sheet, patch);
  const objection = objectionTo(game, position.state, patch);
  if (objection) return objection;

  const kept = new Set(steps);
  const gained = [entry, patch.state, patch.pages, ...steps.filter(({ seq }) => seq === entry.seq)];
  const lost = [
    Object.fromEntries(Object.keys(patch.state).map((field) => [field, sheet.state[field as keyof object]])),
    Object.fromEntries(Object.keys(patch.pages).map((key) => [key, sheet.pages[key] ?? null])),
    ...sheet.steps.filter((step) => !kept.has(step)),
  ];
  const bytes = Math.max(0, sheet.head.bytes + sum(gained.map(bytesOf)) - sum(lost.map(bytesOf)));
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
  const outcome = advance(game, sheet, step.after, { seq, at, lines: played.lines }, steps, 0);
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
  if (!check(stepSchema(game), step).ok)
    return refusal("missing", `The record of that move is damaged, so it cannot be ${type}ne.`);
  const entry: JournalEntry = {
    seq: sheet.head.nextSeq,
    at,
    lines: [{ text: `${back ? "Undone" : "Redone"}: ${step.label}.`, rolls: [] }],
    [back ? "undoes" : "redoes"]: step.seq,
  };
  return advance(
    game,
    sheet,
    back ? step.before : step.after,
    entry,
    sheet.steps,
    sheet.head.undone + (back ? 1 : -1),
  );
}

export function perform(game: Game, sheet: Sheet, action: Action, dice: Dice, at: number): Outcome<Sheet> {
  switch (action.type) {
    case "move":
      return move(game, sheet, action, dice, at);
    case "undo":
    case "redo":
      return retrace(game, sheet, action, at);
    case "notes": {
      const checked = check(notes, action.text);
      if (!checked.ok) return refusal("limit", "The notes are full.");
      return done({ ...sheet, notes: action.text, head: { ...sheet.head, playedAt: at } });
    }
    case "head":
      return done({ ...sheet, head: { ...sheet.head, ...action.changes } });
  }
}
