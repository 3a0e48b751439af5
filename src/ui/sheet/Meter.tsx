import type { ComponentChildren, VNode } from "preact";
import { figure } from "../../rules/words.ts";
import { IconButton } from "../controls/Button.tsx";
import { Bar } from "../controls/Card.tsx";

interface MeterProps {
  name: string;
  value: number;
  max: number;
  /** A counter, whose maximum means nothing to the player. */
  open?: boolean;
  children?: ComponentChildren;
}

export const Meter = ({ name, value, max, open, children }: MeterProps): VNode => (
  // biome-ignore lint/a11y/useSemanticElements: a <meter> cannot hold the numerals
  <div
    class="meter"
    role="meter"
    aria-label={name}
    aria-valuemin={Math.min(0, value)}
    aria-valuenow={value}
    aria-valuemax={max}
    aria-valuetext={open ? figure(value) : `${figure(value)} of ${figure(max)}`}
  >
    <span class="meter-name">{children ?? name}</span>
    <span
      class="meter-value"
      data-long={String(value).length + (open ? 0 : String(max).length) > 5 || undefined}
    >
      <b class="numeral">{figure(value)}</b>
      {!open && `/${max}`}
    </span>
    {!open && <Bar value={value} max={max} />}
  </div>
);

interface ScoreProps extends MeterProps {
  adjust: (by: number) => unknown;
  /** Opens larger changes and corrections. */
  change: () => unknown;
}

export const Score = ({ adjust, change, ...meter }: ScoreProps): VNode => (
  <div class="score">
    <div class="score-face">
      <Meter {...meter} />
      <button type="button" aria-label={`Change ${meter.name}`} onClick={() => change()} />
    </div>
    <div class="score-steps">
      <IconButton repeats icon="minus" label={`Decrease ${meter.name}`} onClick={() => adjust(-1)} />
      <IconButton repeats icon="plus" label={`Increase ${meter.name}`} onClick={() => adjust(1)} />
    </div>
  </div>
);
