import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type AnyMove, playMove } from "../rules/move.ts";
import { type Page, type Pages } from "../rules/pages.ts";
import { type Parsed, rejected, understood } from "../rules/parsed.ts";
import { StorageFault, type Writing, writing } from "../storage/database.ts";
import { FORMAT } from "../storage/format.ts";
import { type Game } from "../storage/game.ts";
import { JOURNAL_BATCH, type RawSheet, readForPlay, readStamp } from "../storage/raw-sheet.ts";
import { type Head, newId, type SavedEdits, type Sheet } from "../storage/sheet.ts";
import { sheetFromRaw } from "../storage/sheet-reader.ts";
import { absorptionsSince, writeSheet } from "../storage/sheet-writer.ts";
import { type Action, perform, savedEditsOf, stepToRedo, stepToUndo } from "./actions.ts";
import { withDice } from "./dice.ts";
import { type Pending, replay } from "./replay.ts";
import { applySavedEdits, writeUnsavedItems } from "./saved-items.ts";
import { requestSave, type Saver } from "./saving.ts";
import { watched } from "./watched.ts";
import { announce, hear } from "./windows.ts";

export interface Stored {
  sheet: Sheet;
  revision: string | undefined;
}

/** A session of any game, for what does not play moves. */
export type AnySession = Pick<
  Session,
  "act" | "undo" | "redo" | "head" | "notes" | "journal" | "toUndo" | "toRedo"
> & {
  readonly sheet: ReadonlySignal<Sheet>;
};

const REMEMBERED_WRITERS = 20;

/** One open sheet: the one path from a tap to the screen and to storage. */
export class Session<S extends object = object, P extends Page = Page, M extends AnyMove = AnyMove>
  implements Saver
{
  /** All of it, which changes with every move. A screen reads the parts below instead. */
  readonly sheet: Signal<Sheet<S, P>>;
  readonly head: Head = watched(() => this.sheet.value.head);
  readonly state: S = watched(() => this.sheet.value.state);
  readonly pages: Pages<P> = watched(() => this.sheet.value.pages);
  readonly notes = computed(() => this.sheet.value.notes);
  readonly journal = computed(() => this.sheet.value.journal);
  readonly toUndo = computed(() => stepToUndo(this.sheet.value));
  readonly toRedo = computed(() => stepToRedo(this.sheet.value));
  /** Deleted for good in another window. */
  readonly erased = signal(false);

  private readonly game: Game;
  private readonly writer = newId();
  private stored: Stored | undefined;
  private pending: Pending[] = [];
  private actions = 0;
  private discarded = false;

  /** Without `stored`, the sheet is new. */
  constructor(game: Game, sheet: Sheet, stored?: Stored) {
    this.game = game;
    this.sheet = signal(sheet as Sheet<S, P>);
    this.stored = stored;
  }

  get unsaved(): boolean {
    return !this.discarded && (!this.stored || this.pending.length > 0);
  }

  /** The sheet was deleted for good, so a save that is waiting for room must not bring it back. */
  discard(): void {
    this.discarded = true;
  }

  /** Storage was cleared, so this is the only copy. */
  storeAgain(): void {
    if (this.erased.peek()) return;
    this.stored = undefined;
    void requestSave(this);
  }

  /** What a move would say, or why it would be refused. Nothing is said of one that has dice to roll. */
  readonly foresee = (move: M): Parsed<string[]> => {
    const outcome = playMove(this.game.rules, this.sheet.peek(), move, () => undefined);
    if (outcome.kind === "refused") return rejected(outcome.message);
    return understood(outcome.kind === "done" ? outcome.lines.map(({ text }) => text) : []);
  };

  /** Resolves to whether it happened. If it was refused, `notice` says why. */
  async act(action: Action): Promise<boolean> {
    const outcome = await withDice((dice) => {
      const at = Date.now();
      const before = this.sheet.peek();
      const result = perform(this.game, before, action, dice, at);
      if (result.kind === "refused" && result.code === "untouched")
        return { kind: "done", value: before, lines: [], rolls: [] };
      if (result.kind === "done") {
        this.pending.push({
          number: ++this.actions,
          action,
          before,
          lines: result.lines,
          rolls: result.rolls,
          at,
        });
        this.sheet.value = result.value as Sheet<S, P>;
        void requestSave(this);
        applySavedEdits(this.game, savedEditsOf(before, action));
      }
      return result;
    });
    return outcome !== undefined;
  }

  /** Whatever it changes on the shelf is part of it, to be stored and undone with it. */
  readonly play = (move: M, alongside?: SavedEdits): Promise<boolean> =>
    this.act({ type: "move", id: newId(), move, ...(alongside?.edits.length && { alongside }) });
  readonly undo = (): Promise<boolean> => this.act({ type: "undo", step: this.toUndo.peek()?.id ?? "" });
  readonly redo = (): Promise<boolean> => this.act({ type: "redo", step: this.toRedo.peek()?.id ?? "" });

  /** Stores `shown`, or else `batch` on top of what is there now. Nothing comes back if the sheet is gone. */
  private async store(tx: Writing, shown: Sheet, batch: Pending[]): Promise<Stored | undefined> {
    const { id } = shown.head;
    const stamp = await readStamp(tx, id);
    if (Number(stamp?.format) > FORMAT) throw new StorageFault("newer");
    const known = Array.isArray(stamp?.writers) ? stamp.writers : [];
    const others = known.filter(([writer]) => writer !== this.writer).slice(1 - REMEMBERED_WRITERS);
    const write = (sheet: Sheet, over?: Sheet): Stored => ({
      sheet,
      revision: writeSheet(tx, sheet, over, [...others, [this.writer, batch.at(-1)?.number ?? 0]]),
    });

    // Another window may have deleted it for good, but a sheet that is being played is worth writing again.
    if (!stamp) return this.unsaved ? write(shown) : undefined;
    const isCurrentFormat = stamp.format === FORMAT;
    if (this.stored && stamp.revision === this.stored.revision) {
      if (!isCurrentFormat) return write(shown);
      return batch.length > 0 ? write(shown, this.stored.sheet) : this.stored;
    }
    const latest = sheetFromRaw(this.game, (await readForPlay(tx, id)) as RawSheet);
    const landed = known.find(([writer]) => writer === this.writer)?.[1] ?? 0;
    const outstanding = batch.filter(({ number }) => number > landed);
    if (outstanding.length === 0 && isCurrentFormat) return { sheet: latest, revision: stamp.revision };
    return write(replay(this.game, latest, outstanding), isCurrentFormat ? latest : undefined);
  }

  /** With nothing to store, this only catches up with other windows. */
  async save(): Promise<void> {
    const shown = this.sheet.peek();
    const batch = [...this.pending];
    const { unsaved, stored: before } = this;
    const stored = await writing(async (tx) => {
      if (batch.some(({ before, action }) => savedEditsOf(before, action))) await writeUnsavedItems(tx);
      return this.store(tx, shown, batch);
    });
    this.erased.value = !stored;
    if (!stored) return;
    this.stored = stored;
    this.pending = this.pending.slice(batch.length);
    if (unsaved) announce({ sheet: shown.head.id });
    for (const [sheet] of unsaved && before ? absorptionsSince(before.sheet, stored.sheet) : []) {
      announce({ sheet });
      hear({ sheet });
    }

    const current =
      stored === before || stored.sheet === shown
        ? this.sheet.peek()
        : replay(this.game, stored.sheet, this.pending);
    const keep = JOURNAL_BATCH + this.pending.length;
    const isLong = current.journal.length > keep + JOURNAL_BATCH;
    this.sheet.value = (isLong ? { ...current, journal: current.journal.slice(-keep) } : current) as Sheet<
      S,
      P
    >;
  }
}
