export interface Point {
  x: number;
  y: number;
}

/** The shape of a map, and nothing else of it. */
export interface Graph {
  starts: number[];
  exits: [section: number, leadsTo: number[]][];
}

export type Places = Map<number, Point>;

export const NODE = { width: 60, height: 44 } as const;

export interface Arrow {
  path: string;
  middle: Point;
  /** Too long to draw for every exit without hiding the map. */
  isFar: boolean;
}

const FAR = 330;

/** Down the page from foot to head. An exit that leads back bows out to the side, unless it has a clear way up. */
export function arrow(from: Point, to: Point): Arrow {
  const isFar = Math.hypot(to.x - from.x, to.y - from.y) > FAR;
  const curve = (a: Point, b: Point, c: Point, d: Point): Arrow => ({
    path: `M${a.x} ${a.y}C${b.x} ${b.y} ${c.x} ${c.y} ${d.x} ${d.y}`,
    middle: { x: (a.x + 3 * b.x + 3 * c.x + d.x) / 8, y: (a.y + 3 * b.y + 3 * c.y + d.y) / 8 },
    isFar,
  });
  const moved = ({ x, y }: Point, right: number, down: number): Point => ({ x: x + right, y: y + down });
  const [side, end] = [NODE.width / 2, NODE.height / 2];
  if (to.y > from.y)
    return curve(
      moved(from, 0, end),
      moved(from, 0, end + 26),
      moved(to, 0, -end - 28),
      moved(to, 0, -end - 3),
    );
  if (to.y === from.y)
    return curve(
      moved(from, 0, end),
      moved(from, 0, end + 30),
      moved(to, 0, end + 32),
      moved(to, 0, end + 3),
    );
  const lean = Math.sign(to.x - from.x) * 16;
  if (from.y - to.y < NODE.height * 3 && Math.abs(to.x - from.x) > NODE.width) {
    return curve(
      moved(from, lean, -end),
      moved(from, lean, -end - 22),
      moved(to, -lean, end + 26),
      moved(to, -lean, end + 3),
    );
  }
  const out = to.x < from.x - NODE.width ? -1 : 1;
  const back = Math.abs(to.x - from.x) > NODE.width * 2 ? -out : out;
  return curve(
    moved(from, out * side, 0),
    moved(from, out * (side + 44), -8),
    moved(to, back * (side + 44), 8),
    moved(to, back * (side + 3), 0),
  );
}
