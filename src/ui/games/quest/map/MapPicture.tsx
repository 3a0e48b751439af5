import { type VNode } from "preact";
import { Drawing, type Mapped, within } from "./Drawing.tsx";
import styles from "./drawing.css?inline";
import { type Frame, frameOf, PAGE, piecesOf } from "./pieces.ts";

/** The map, or one `frame` of it, in ink on white whatever the theme. It carries its styles, for a page that is shared as a file. */
export function MapPicture({
  mapped,
  frame = frameOf([...mapped.spots.values()]),
}: {
  mapped: Mapped;
  frame?: Frame;
}): VNode {
  const { left, top, width, height } = frame;
  return (
    <svg
      class="drawing picture"
      role="img"
      aria-label="The map"
      width={width}
      viewBox={`${left} ${top} ${width} ${height}`}
      data-styles={styles}
    >
      {mapped.hasCompass && (
        <text x={left + 30} y={top + 30}>
          ↑ N
        </text>
      )}
      <Drawing {...mapped} />
    </svg>
  );
}

/** For paper. Narrow pieces stand side by side, and the rest take more pages. */
export function MapPages({ mapped }: { mapped: Mapped }): VNode {
  const pieces = piecesOf([...mapped.spots.values()]);
  return (
    <section class="map-pages">
      {pieces.map((piece) => (
        <figure key={piece.name} style={{ width: `${(100 * piece.width) / PAGE.width}%` }}>
          <h3>{pieces.length > 1 ? `The map · ${piece.name}` : "The map"}</h3>
          <MapPicture mapped={within(mapped, piece)} frame={piece} />
        </figure>
      ))}
    </section>
  );
}
