import type { VNode } from "preact";
import { scoreAt } from "../../rules/quest/scores.ts";
import { Score } from "../sheet/Meter.tsx";
import { lazyDialog } from "../shell/lazy.tsx";
import type { QuestProps } from "./session.ts";

const openScore = lazyDialog(async () => (await import("./ScoreDialog.tsx")).ScoreDialog);

/** As many as fit across the smallest phone. Any others are on the Sheet tab. */
export const PINNED_SCORES = 3;

export function Scores({ session, from, to }: QuestProps & { from: number; to?: number }): VNode {
  const { state } = session.sheet.value;
  return (
    <div class="scores">
      {[...state.scores.keys()].slice(from, to).map((index) => {
        const { rule, score, cap } = scoreAt(state, index);
        return (
          <Score
            key={index}
            name={rule.name}
            value={score.current}
            max={cap}
            open={!rule.capped}
            adjust={(by) => session.play({ type: "adjustScore", index, by })}
            change={() => openScore({ session, index })}
          />
        );
      })}
    </div>
  );
}
