import type { VNode } from "preact";
import "./more.css";
import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}

export const More = ({ title, open, children }: Props): VNode => (
  <details class="more" open={open}>
    <summary>{title}</summary>
    <div class="stack">{children}</div>
  </details>
);
