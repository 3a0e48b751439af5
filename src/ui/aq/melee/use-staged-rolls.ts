import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { AnySession } from "../../../state/session.ts";
import { stagedRolls } from "../../dice/Stage.tsx";

/** The last move's dice, for the stage at the top of a melee. */
export function useStagedRolls({ journal }: AnySession): VNode[] {
  const entry = journal.value.at(-1);
  const rolls = stagedRolls(entry);
  // On a short screen the stage is not pinned, and may have been scrolled away.
  useEffect(() => {
    if (rolls.length > 0) document.querySelector(".pane > .stage")?.scrollIntoView({ block: "nearest" });
  }, [entry]);
  return rolls;
}
