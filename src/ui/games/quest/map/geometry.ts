export interface Point {
  x: number;
  y: number;
}

export const NODE = { width: 60, height: 44 } as const;

/** From one place to the next, where there are directions. */
export const SQUARE = { width: 112, height: 92 } as const;

export const moved = ({ x, y }: Point, right: number, down: number): Point => ({ x: x + right, y: y + down });

export interface Arrow {
  path: string;
  head: string;
  middle: Point;
  /** Too long to draw for every exit without hiding the map. */
  isFar: boolean;
  /** It runs straight along its direction, which then needs no naming. */
  isTrue?: boolean;
}

const FAR = 330;
const [SIDE, END] = [NODE.width / 2, NODE.height / 2];

function curve(a: Point, b: Point, c: Point, d: Point): Arrow {
  const length = Math.hypot(d.x - c.x, d.y - c.y) || 1;
  const [x, y] = [(d.x - c.x) / length, (d.y - c.y) / length];
  const corner = (along: number, across: number): string =>
    `${(d.x + x * along - y * across).toFixed(1)} ${(d.y + y * along + x * across).toFixed(1)}`;
  return {
    path: `M${a.x} ${a.y}C${b.x} ${b.y} ${c.x} ${c.y} ${d.x} ${d.y}`,
    head: `M${corner(3, 0)}L${corner(-7, 5)}L${corner(-7, -5)}z`,
    middle: { x: (a.x + 3 * b.x + 3 * c.x + d.x) / 8, y: (a.y + 3 * b.y + 3 * c.y + d.y) / 8 },
    isFar: Math.hypot(d.x - a.x, d.y - a.y) > FAR,
  };
}

/** Where a line from the middle of a box along `way` leaves it, and a little `beyond`. */
function edgeOf(at: Point, { x, y }: Point, beyond = 0): Point {
  const far = Math.min((SIDE + beyond) / Math.abs(x), (END + beyond) / Math.abs(y));
  return moved(at, x * far, y * far);
}

/**
 * It leaves on the side that its `step` says. If its end is further along that bearing, it bows to clear what lies
 * between. If its end is somewhere else, as in a loop that does not close, it swings round to there.
 */
export function pointedArrow(from: Point, to: Point, step: Point): Arrow {
  const [x, y] = [step.x * SQUARE.width, step.y * SQUARE.height];
  const [across, down] = [to.x - from.x, to.y - from.y];
  const isFar = Math.hypot(across, down) > 2 * FAR;
  const out = edgeOf(from, { x, y });
  if (across * y !== down * x || across * x + down * y < 0) {
    const swing = moved(out, x * 0.6, y * 0.6);
    const back = { x: swing.x - to.x || 1, y: swing.y - to.y };
    return { ...curve(out, swing, edgeOf(to, back, 40), edgeOf(to, back, 3)), isFar };
  }
  const end = edgeOf(to, { x: -x, y: -y }, 3);
  const isTrue = across === x && down === y;
  const [reach, bow] = isTrue ? [0.1, 0] : [0.25, 64 / Math.hypot(x, y)];
  const arrow = curve(
    out,
    moved(out, x * reach - y * bow, y * reach + x * bow),
    moved(end, -x * reach - y * bow, -y * reach + x * bow),
    end,
  );
  // Two places side by side leave no room for a label between them.
  return {
    ...arrow,
    middle: isTrue && y === 0 ? moved(arrow.middle, 0, -END - 9) : arrow.middle,
    isTrue,
    isFar,
  };
}

/** Down the page from foot to head. An exit that leads back bows out to the side, unless it has a clear way up. */
export function arrow(from: Point, to: Point): Arrow {
  // Straight down, it would run through whatever is north of its end.
  if (to.y - from.y > 1.5 * SQUARE.height && Math.abs(to.x - from.x) < NODE.width) {
    return curve(
      moved(from, -SIDE / 2, END),
      moved(from, -NODE.width, END + 26),
      moved(to, -NODE.width - 10, -END - 40),
      moved(to, -SIDE, -END),
    );
  }
  if (to.y > from.y)
    return curve(
      moved(from, 0, END),
      moved(from, 0, END + 26),
      moved(to, 0, -END - 28),
      moved(to, 0, -END - 3),
    );
  if (to.y === from.y && Math.abs(to.x - from.x) === SQUARE.width)
    return pointedArrow(from, to, { x: Math.sign(to.x - from.x), y: 0 });
  if (to.y === from.y)
    return curve(
      moved(from, 0, END),
      moved(from, 0, END + 30),
      moved(to, 0, END + 32),
      moved(to, 0, END + 3),
    );
  const lean = Math.sign(to.x - from.x) * 16;
  if (from.y - to.y < NODE.height * 3 && Math.abs(to.x - from.x) > NODE.width) {
    return curve(
      moved(from, lean, -END),
      moved(from, lean, -END - 22),
      moved(to, -lean, END + 26),
      moved(to, -lean, END + 3),
    );
  }
  const out = to.x < from.x - NODE.width ? -1 : 1;
  const back = Math.abs(to.x - from.x) > NODE.width * 2 ? -out : out;
  return curve(
    moved(from, out * SIDE, 0),
    moved(from, out * (SIDE + 44), -8),
    moved(to, back * (SIDE + 44), 8),
    moved(to, back * (SIDE + 3), 0),
  );
}
