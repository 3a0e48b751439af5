import { type VNode } from "preact";
import { Button } from "../controls/Button.tsx";
import { type Draft } from "./draft.ts";

export const Resumed = ({ draft }: { draft: Draft }): VNode | null =>
  draft.isResumed ? (
    <div class="row">
      <p class="grow hint">This is as you left it.</p>
      <Button kind="quiet" onClick={draft.startAgain}>
        Clear it
      </Button>
    </div>
  ) : null;
