import { type ComponentChildren, type VNode } from "preact";
import "./more.css";

interface Props {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}

/** Once it has unfolded, which may be below the foot of the screen. */
const reveal = ({ currentTarget: { parentElement } }: { currentTarget: HTMLElement }): unknown =>
  setTimeout(() => parentElement?.scrollIntoView({ block: "nearest" }));

export const More = ({ title, open, children }: Props): VNode => (
  <details class="more" open={open}>
    {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a control already */}
    <summary onClick={reveal}>{title}</summary>
    <div class="stack">{children}</div>
  </details>
);
