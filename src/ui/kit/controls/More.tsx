import { type ComponentChildren, type VNode } from "preact";
import { useState } from "preact/hooks";
import "./more.css";

interface Props {
  title: string;
  open?: boolean;
  /** Nothing outside it needs what it holds, so that is drawn only once it is wanted. */
  standsAlone?: boolean;
  children: ComponentChildren;
}

export function More({ title, open, standsAlone, children }: Props): VNode {
  const [wasTapped, setTapped] = useState(false);
  function reveal({ currentTarget: { parentElement } }: { currentTarget: HTMLElement }): void {
    setTapped(true);
    // Once it has unfolded, which may be below the foot of the screen.
    setTimeout(() => parentElement?.scrollIntoView({ block: "nearest" }));
  }
  return (
    <details class="more" open={open}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a control already */}
      <summary onClick={reveal}>{title}</summary>
      {(open || wasTapped || !standsAlone) && <div class="stack">{children}</div>}
    </details>
  );
}
