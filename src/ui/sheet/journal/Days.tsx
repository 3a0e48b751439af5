import { type VNode } from "preact";
import { type PlayedMove } from "../../../state/journal.ts";
import { Sentence } from "../../kit/dice/Sentence.tsx";
import { dayOf, isSameDay, timeOf } from "../../kit/when.ts";
import "./journal.css";

/** The moves of each day together, in the order given. */
export function byDay(moves: readonly PlayedMove[]): PlayedMove[][] {
  const days: PlayedMove[][] = [];
  for (const move of moves) {
    const day = days.at(-1);
    if (day?.[0] && isSameDay(day[0].at, move.at)) day.push(move);
    else days.push([move]);
  }
  return days;
}

export const Days = ({ moves }: { moves: PlayedMove[] }): VNode[] =>
  byDay(moves).map((day) => {
    const { seq: last, at = 0 } = day.at(-1) ?? {};
    const times = day.map(({ at }) => timeOf(at));
    return (
      <div key={last} class="journal">
        <h3>{isSameDay(at, Date.now()) ? "Today" : dayOf(at)}</h3>
        <ol>
          {day.map(({ seq, lines, undone }, place) => (
            <li key={seq} data-undone={undone || undefined}>
              {times[place] !== times[place - 1] && <time class="hint">{times[place]}</time>}
              {undone && <span class="tag">Undone</span>}
              {lines.map((line, row) => (
                <Sentence key={row} line={line} />
              ))}
            </li>
          ))}
        </ol>
      </div>
    );
  });
