import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { Button } from "../../controls/Button.tsx";
import type { TableProps, TableSession } from "../session.ts";

/** Plain values, so that a move draws again only the rows that it has changed. */
export interface TurnProps extends TableProps {
  /** Whose attacks are showing. */
  opened: Signal<number | undefined>;
}

export function turnOf(opened: TurnProps["opened"], id: number): { isOpen: boolean; toggle(): unknown } {
  const isOpen = opened.value === id;
  return { isOpen, toggle: () => (opened.value = isOpen ? undefined : id) };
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
