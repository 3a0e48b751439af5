import type { VNode } from "preact";

export const Heading = ({ kind, name }: { kind: string; name: string | undefined }): VNode => (
  <div class="paper-heading">
    <h2 dir="auto">{name ?? "Name"}</h2>
    <p>{kind}</p>
  </div>
);

export type Box = [label: string, value: string | number | undefined, small?: string];

export const Boxes = ({ boxes }: { boxes: Box[] }): VNode => (
  <div class="paper-row">
    {boxes.map(([label, value, small]) => (
      <div key={label} class="paper-box">
        <h3>{label}</h3>
        <b>{value}</b>
        <small>{small}</small>
      </div>
    ))}
  </div>
);

/** Always `rows` ruled lines, so that a sheet is always one page. What does not fit is counted. */
export function Lines({
  title,
  lines = [],
  rows,
  across = 1,
}: {
  title: string;
  lines?: readonly string[];
  rows: number;
  across?: number;
}): VNode {
  const room = rows * across;
  const shown =
    lines.length > room
      ? [...lines.slice(0, room - 1), `and ${lines.length - room + 1} more in Satchel`]
      : lines;
  return (
    <section class="paper-lines">
      <h3>{title}</h3>
      <ul style={{ columnCount: across }}>
        {Array.from({ length: room }, (_, place) => (
          <li key={place}>{shown[place]}</li>
        ))}
      </ul>
    </section>
  );
}

/** Breaks notes into lines that fit the width of the page. */
export const noteLines = (notes = ""): string[] => notes.match(/\S.{0,84}(?=\s|$)|\S{85}/gu) ?? [];
