import "./paper.css";
import type { ComponentChildren, VNode } from "preact";

interface PaperProps {
  kind: string;
  name: string | undefined;
  children: ComponentChildren;
}

export const Paper = ({ kind, name, children }: PaperProps): VNode => (
  <div class="paper-frame">
    <article class="paper">
      <div class="paper-heading">
        <h2 dir="auto">{name ?? <small>Name</small>}</h2>
        <p>{kind}</p>
      </div>
      {children}
    </article>
  </div>
);

export type Box = [label: string, value: string | number | undefined, small?: string];

export const Boxes = ({ boxes }: { boxes: Box[] }): VNode => (
  <div class="paper-boxes">
    {boxes.map(([label, value, small], place) => (
      <div key={place}>
        <h3>{label}</h3>
        <b>{value}</b>
        <small>{small}</small>
      </div>
    ))}
  </div>
);

/** Plain text, or a name in bold and what there is to say of it. */
export type RuledLine = string | [name: string, detail: string];

const Words = ({ line = "" }: { line: RuledLine | undefined }): VNode =>
  typeof line === "string" ? (
    <bdi>{line}</bdi>
  ) : (
    <>
      <b dir="auto">{line[0]}</b> <bdi>{line[1]}</bdi>
    </>
  );

interface LinesProps {
  title: string;
  lines: readonly RuledLine[] | undefined;
  /** The fewest to rule, for a pencil. Without it, an empty list is left out. */
  rows?: number;
  across?: number;
}

/** Every line in full: a long one wraps, and a long list runs on to the next page. */
export function Lines({ title, lines = [], rows = 0, across = 1 }: LinesProps): VNode | null {
  const length = Math.max(rows, Math.ceil(lines.length / across)) * across;
  return length === 0 ? null : (
    <section class="paper-lines">
      <h3>{title}</h3>
      <ul style={{ "--across": across }}>
        {Array.from({ length }, (_, place) => (
          <li key={place}>
            <Words line={lines[place]} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export const Notes = ({ notes, rows }: { notes: string | undefined; rows: number }): VNode => (
  <Lines title="Notes" lines={notes?.trimEnd().split("\n")} rows={rows} />
);
