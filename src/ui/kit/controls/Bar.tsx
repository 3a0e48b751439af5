import { type VNode } from "preact";

export const Bar = ({ value, max }: { value: number; max: number }): VNode => (
  <span class="bar">
    <span style={{ scale: `${Math.max(0, Math.min(1, value / (max || 1)))} 1` }} />
  </span>
);
