import { type VNode } from "preact";
import { useMemo } from "preact/hooks";
import { shortOfCertain } from "../../../rules/dice/odds.ts";
import { sum } from "../../../rules/dice/roll.ts";
import { spreadOf } from "../../../rules/dice/spread.ts";
import { figure, percent } from "../../../rules/words.ts";

const MOST_BARS = 60;

/** Totals beyond these chances, at either end, are left out of the drawing. */
const UNSEEN = 0.0005;

/** The chance of each total of a roll, with the one that came up marked. Where there are too many, neighbours share a bar. */
export function SpreadChart({ notation, total }: { notation: string; total: number }): VNode {
  const spread = useMemo(() => [...(spreadOf(notation) ?? [])].sort(([a], [b]) => a - b), [notation]);
  if (spread.length === 0) return <p class="spread-chart hint">It has too many outcomes to draw exactly.</p>;
  const chanceOf = (holds: (each: number) => boolean): number =>
    sum(spread.flatMap(([each, chance]) => (holds(each) ? chance : [])));
  const peak = spread.reduce((most, [, chance]) => Math.max(most, chance), 0);
  const drawn = spread.filter(
    ([each, chance]) => spread.length <= MOST_BARS || chance > peak * UNSEEN || each === total,
  );
  const [low, high] = [drawn[0]?.[0] ?? 0, drawn.at(-1)?.[0] ?? 0];
  const width = Math.ceil((high - low + 1) / MOST_BARS);
  const barOf = (each: number): number => Math.floor((each - low) / width);
  const bars = Array.from({ length: barOf(high) + 1 }, () => 0);
  for (const [each, chance] of drawn) bars[barOf(each)] = (bars[barOf(each)] ?? 0) + chance;
  const tallest = Math.max(...bars);
  const isLowest = total === spread[0]?.[0];
  const words = `${percent(chanceOf((each) => each === total))} for ${figure(total)}, ${percent(isLowest ? 1 : shortOfCertain(chanceOf((each) => each >= total)))} for that or more`;
  return (
    <figure class="spread-chart">
      <svg
        role="img"
        aria-label={`The spread of ${notation}, from ${figure(low)} to ${figure(high)}`}
        viewBox={`0 0 ${bars.length} 1`}
        preserveAspectRatio="none"
      >
        {bars.map((chance, place) => {
          const height = Math.max(chance && 0.05, chance / tallest);
          return (
            <rect
              key={place}
              x={place + 0.08}
              y={1 - height}
              width="0.84"
              height={height}
              data-marked={place === barOf(total) || undefined}
            />
          );
        })}
      </svg>
      <figcaption class="hint">
        <span>{figure(low)}</span> <span>{words}</span> <span>{figure(high)}</span>
      </figcaption>
    </figure>
  );
}
