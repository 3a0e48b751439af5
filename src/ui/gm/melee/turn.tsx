import type { VNode } from "preact";
import { Button } from "../../controls/Button.tsx";
import type { TableSession } from "../session.ts";

export interface TurnProps {
  /** Its attacks are showing. */
  isOpen: boolean;
  toggle(): unknown;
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
