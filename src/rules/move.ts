import type { Dice } from "./dice/roll.ts";
import { type Narrator, narrate, type Outcome } from "./narrator.ts";
import { copyOf, type Page, type PageChanges, PageDraft, type Pages, withChanges } from "./pages.ts";

export interface Position<S extends object = object, P extends Page = Page> {
  state: S;
  pages: Pages<P>;
}

/** What a rule works on: a private copy of the state that it may change, and the narrator. */
export interface Turn<S, P extends Page = never> extends Narrator {
  state: S;
  pages: PageDraft<P>;
}

/** Plays a move on the turn's copy, and returns a few words for the Undo button. */
export type Rules<S, P extends Page, M> = (turn: Turn<S, P>, move: M) => string;

type Handlers = Record<string, (turn: never, move: never) => string>;

/** One move for each handler: its name as `type`, and its argument's fields. */
export type MoveOf<H extends Handlers> = {
  [K in keyof H]: { type: K } & (Parameters<H[K]> extends [unknown, infer Details] ? Details : unknown);
}[keyof H];

export function dispatch<H extends Handlers>(handlers: H, turn: unknown, move: MoveOf<H>): string {
  return (handlers[move.type] as (turn: unknown, move: unknown) => string)(turn, move);
}

/** Only the fields and pages that a move touched. */
export interface Patch<S extends object = object, P extends Page = Page> {
  state: Partial<S>;
  pages: PageChanges<P>;
}

export interface Change<S extends object = object, P extends Page = Page> {
  label: string;
  before: Patch<S, P>;
  after: Patch<S, P>;
}

export const patched = <S extends object, P extends Page>(
  { state, pages }: Position<S, P>,
  patch: Patch<S, P>,
): Position<S, P> => ({ state: { ...state, ...patch.state }, pages: withChanges(pages, patch.pages) });

export function playMove<S extends object, P extends Page, M>(
  rules: Rules<S, P, M>,
  { state, pages }: Position<S, P>,
  move: M,
  dice: Dice,
): Outcome<Change<S, P>> {
  return narrate(dice, (narrator) => {
    const turn = { ...narrator, state: copyOf(state), pages: new PageDraft(pages) };
    const label = rules(turn, copyOf(move));
    const before: Patch<S, P> = { state: {}, pages: {} };
    const after: Patch<S, P> = { state: {}, pages: copyOf(turn.pages.changes) };
    for (const field of Object.keys(state) as (keyof S)[]) {
      const json = JSON.stringify(turn.state[field]);
      if (json === JSON.stringify(state[field])) continue;
      before.state[field] = state[field];
      after.state[field] = JSON.parse(json);
    }
    for (const key of Object.keys(after.pages)) before.pages[key] = pages[key] ?? null;
    return { label, before, after };
  });
}
