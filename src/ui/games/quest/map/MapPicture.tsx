import { type VNode } from "preact";
import { Drawing, type Mapped } from "./Drawing.tsx";
import styles from "./drawing.css?inline";

const MARGIN = 90;

/** The whole map, in ink on white whatever the theme. It carries its styles, for a page that is shared as a file. */
export function MapPicture({ mapped }: { mapped: Mapped }): VNode {
  const spots = [...mapped.spots.values()];
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const [width, height] = [Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top];
  return (
    <svg
      class="drawing picture"
      role="img"
      aria-label="The map"
      width={width}
      viewBox={`${left} ${top} ${width} ${height}`}
      data-styles={styles}
    >
      {mapped.chart.links.some(({ direction }) => direction) && (
        <text x={left + 30} y={top + 30}>
          ↑ N
        </text>
      )}
      <Drawing {...mapped} />
    </svg>
  );
}
