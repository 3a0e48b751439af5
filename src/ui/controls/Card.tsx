import type { ComponentChildren, VNode } from "preact";
import type { Topic } from "../reference/topics.ts";
import { openReference } from "../shared-dialogs.tsx";
import { IconButton } from "./Button.tsx";

export const RulesButton = ({ topic }: { topic: Topic }): VNode => (
  <IconButton icon="help" label={`Rules: ${topic}`} onClick={() => openReference(topic)} />
);

interface CardProps {
  title: string;
  /** The part of the rules reference that explains it. */
  topic?: Topic;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export const Card = ({ title, topic, tools, children }: CardProps): VNode => (
  <section class="card stack">
    <div class="card-head">
      <h2>{title}</h2>
      {tools}
      {topic && <RulesButton topic={topic} />}
    </div>
    {children}
  </section>
);

export const More = ({
  title,
  open,
  children,
}: {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}): VNode => (
  <details class="more" open={open}>
    <summary>{title}</summary>
    <div class="stack">{children}</div>
  </details>
);

/** A line of a list: a name that can be tapped, small print under it, and any tools at its end. */
export function ListRow({
  name,
  detail,
  onClick,
  children,
}: {
  name: ComponentChildren;
  detail?: string;
  onClick?: () => unknown;
  children?: ComponentChildren;
}): VNode {
  const words = (
    <>
      <span dir="auto">{name}</span> {detail && <small class="hint">{detail}</small>}
    </>
  );
  return (
    <li class="list-row">
      {onClick ? (
        <button type="button" class="list-row-words" onClick={() => onClick()}>
          {words}
        </button>
      ) : (
        <div class="list-row-words">{words}</div>
      )}
      {children}
    </li>
  );
}

export const Bar = ({ value, max }: { value: number; max: number }): VNode => (
  <span class="bar">
    <span style={{ scale: `${Math.max(0, Math.min(1, value / (max || 1)))} 1` }} />
  </span>
);
