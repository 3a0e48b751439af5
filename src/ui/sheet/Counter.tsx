import type { VNode } from "preact";
import { Button, type ButtonProps, IconButton } from "../controls/Button.tsx";

/** A button that uses one of something up, beside − and + for finding or losing one. */
export const Counter = ({
  noun,
  adjust,
  ...button
}: ButtonProps & { noun: string; adjust: (by: number) => unknown }): VNode => (
  <div class="counter">
    <Button icon="meal" {...button} />
    <IconButton repeats icon="minus" label={`Lose a ${noun}`} onClick={() => adjust(-1)} />
    <IconButton repeats icon="plus" label={`Gain a ${noun}`} onClick={() => adjust(1)} />
  </div>
);
