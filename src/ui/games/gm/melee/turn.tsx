import { type Signal } from "@preact/signals";
import { type RefObject, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../kit/controls/Button.tsx";
import { type TableProps, type TableSession } from "../session.ts";

/** Plain values, so that a move draws again only the rows that it has changed. */
export interface TurnProps extends TableProps {
  /** Whose attacks are showing. */
  opened: Signal<number | undefined>;
}

interface OpenTurn {
  isOpen: boolean;
  toggle(): unknown;
  /** For its row, which comes into view as it opens. */
  row: RefObject<HTMLLIElement | null>;
}

export function useTurn(opened: TurnProps["opened"], id: number): OpenTurn {
  const isOpen = opened.value === id;
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    // As much of it as fits, and its name in any case.
    for (const part of isOpen ? [row.current, row.current?.querySelector("button")] : [])
      part?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  return { isOpen, toggle: () => (opened.value = isOpen ? undefined : id), row };
}

interface Props {
  play: TableSession["play"];
  all: { id: number }[];
  waiting: { id: number }[];
}

/** For an action that is no attack, or to take the mark off again. */
export function ActedButton({ play, all, waiting }: Props): VNode {
  const acted = waiting.length > 0;
  return (
    <Button
      kind="quiet"
      icon={acted ? "done" : "undo"}
      onClick={() => play({ type: "markActed", who: (acted ? waiting : all).map(({ id }) => id), acted })}
    >
      {acted ? "Mark as acted" : "Mark as yet to act"}
    </Button>
  );
}
