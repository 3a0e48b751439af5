import { type Signal, signal } from "@preact/signals";
import { type ComponentChildren, type VNode } from "preact";
import { Button, IconButton } from "../controls/Button.tsx";

/** The rows of a form that can be added to. A draft makes as many as it had. */
export class RowList<T> {
  readonly rows: Signal<T[]>;
  readonly blank: () => T;

  constructor(rows: T[], blank: () => T) {
    this.rows = signal(rows);
    this.blank = blank;
  }
}

interface Props<T> {
  list: RowList<T>;
  noun: string;
  /** This many rows at the start cannot be removed. */
  fixed?: number;
  max: number;
  title?: (place: number) => string | undefined;

  children: (row: T, place: number) => ComponentChildren;
}

/** A part of a form that can be repeated: enemies, scores, attacks. */
export function Rows<T>({ list: { rows, blank }, noun, fixed = 0, max, title, children }: Props<T>): VNode {
  const set = (next: T[]): void => {
    rows.value = next;
  };
  return (
    <>
      {rows.value.map((row, place) => (
        <div key={row} class={place < fixed && !title ? "stack" : "stack repeat"}>
          {(place >= fixed || title) && (
            <div class="heading">
              <h3 class="grow">{title?.(place) ?? `${noun} ${place + 1}`}</h3>
              {place >= fixed && (
                <IconButton
                  icon="close"
                  label={`Remove ${noun.toLowerCase()} ${place + 1}`}
                  onClick={() => set(rows.value.filter((each) => each !== row))}
                />
              )}
            </div>
          )}
          {children(row, place)}
        </div>
      ))}
      {rows.value.length < max && (
        <Button kind="quiet" icon="plus" onClick={() => set([...rows.value, blank()])}>
          {`Add ${fixed > 0 ? "another " : ""}${noun.toLowerCase()}`}
        </Button>
      )}
    </>
  );
}
