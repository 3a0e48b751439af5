import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { scoreAt } from "../../rules/quest/scores.ts";
import { watched } from "../../state/watched.ts";
import { Score } from "../sheet/Meter.tsx";
import { lazyDialog } from "../shell/lazy.tsx";
import type { QuestProps } from "./session.ts";

const openScore = lazyDialog(async () => (await import("./ScoreDialog.tsx")).ScoreDialog);

/** As many as fit across the smallest phone. Any others are on the Sheet tab. */
export const PINNED_SCORES = 3;

function OneScore({ session, index }: QuestProps & { index: number }): VNode {
  const { rule, score, cap } = useMemo(() => watched(() => scoreAt(session.state, index)), [session, index]);
  return (
    <Score
      name={rule.name}
      value={score.current}
      max={cap}
      open={!rule.capped}
      adjust={(by) => session.play({ type: "adjustScore", index, by })}
      change={() => openScore({ session, index })}
    />
  );
}

export const Scores = ({ session, from, to }: QuestProps & { from: number; to?: number }): VNode => (
  <div class="scores">
    {[...session.state.rules.scores.keys()].slice(from, to).map((index) => (
      <OneScore key={index} session={session} index={index} />
    ))}
  </div>
);
