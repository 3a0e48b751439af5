import { type Point } from "./geometry.ts";
/* Cutting a map that is too large for a page into pieces that keep their size. */

export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A page, in the map's units. At 182 mm across, its smallest section numbers are 8 pt. */
export const PAGE = { width: 900, height: 1120 };

/** Names run to the right of their places. */
const MARGIN = { left: 70, right: 160, top: 70, bottom: 70 };

export function frameOf(spots: readonly Point[], right = MARGIN.right): Frame {
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN.left, Math.min(...ys) - MARGIN.top];
  return {
    left,
    top,
    width: Math.max(...xs) + right - left,
    height: Math.max(...ys) + MARGIN.bottom - top,
  };
}

/** Runs of spots, each no longer than `length` along an axis. */
function bands(spots: readonly Point[], axis: keyof Point, length: number): Point[][] {
  const runs: Point[][] = [];
  for (const spot of spots.toSorted((a, b) => a[axis] - b[axis])) {
    const run = runs.at(-1);
    if (run?.[0] && spot[axis] - run[0][axis] <= length) run.push(spot);
    else runs.push([spot]);
  }
  return runs;
}

/** From the top down, and then from the left. Every place is whole in one of them. */
export const piecesOf = (spots: readonly Point[]): (Frame & { name: string })[] =>
  bands(spots, "y", PAGE.height - MARGIN.top - MARGIN.bottom).flatMap((row, down) =>
    bands(row, "x", PAGE.width - MARGIN.left - MARGIN.right).map((piece, across, { length }) => ({
      ...frameOf(piece),
      name: `Part ${down + 1}${length > 1 ? `, ${across + 1} of ${length} from the left` : ""}`,
    })),
  );
