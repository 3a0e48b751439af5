import { type Signal, signal } from "@preact/signals";

/** The rows of a form that can be added to. A draft makes as many as it had. */
export class RowList<T> {
  readonly rows: Signal<T[]>;
  readonly blank: () => T;

  constructor(rows: T[], blank: () => T) {
    this.rows = signal(rows);
    this.blank = blank;
  }
}
