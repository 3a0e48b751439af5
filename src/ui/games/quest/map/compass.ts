import { type Direction } from "../../../../rules/quest/map/directions.ts";
import { type Chart } from "./chart.ts";
import { moved, type Point } from "./geometry.ts";

/** Places that directions tie together, each on a square of the same grid. */
export type Island = Map<number, Point>;

/** Up and down go where no point of the compass does. */
export const STEPS: Record<Direction, Point> = {
  N: { x: 0, y: -1 },
  NE: { x: 1, y: -1 },
  E: { x: 1, y: 0 },
  SE: { x: 1, y: 1 },
  S: { x: 0, y: 1 },
  SW: { x: -1, y: 1 },
  W: { x: -1, y: 0 },
  NW: { x: -1, y: -1 },
  up: { x: 1, y: -2 },
  down: { x: -1, y: 2 },
};

/** A number, as a large map asks for a great many. */
const squareAt = ({ x, y }: Point): number => x * 2 ** 15 + y;

const squaresOf = (island: Island): Set<number> => new Set(Array.from(island.values(), squareAt));

/** Moves one island on to another, so that its place `end` is the first free step from `start`. */
function land(island: Island, start: Point, step: Point, arriving: Island, end: Point): void {
  const taken = squaresOf(island);
  for (let far = 1; ; far++) {
    const by = { x: start.x + step.x * far - end.x, y: start.y + step.y * far - end.y };
    if ([...arriving.values()].some((at) => taken.has(squareAt(moved(at, by.x, by.y))))) continue;
    for (const [place, at] of arriving) island.set(place, moved(at, by.x, by.y));
    return;
  }
}

/** The nearest free square in the rows below. Straight down is left for an exit that does lead south, if it `mayPoint`. */
function squareBelow(island: Island, start: Point, mayPoint: boolean): Point {
  const taken = squaresOf(island);
  for (let far = mayPoint ? 1 : 0; ; far++) {
    for (let down = 0; down * 2 <= far; down++) {
      const across = far - down * 2;
      const free = [across, -across]
        .map((right) => moved(start, right, down + 1))
        .find((at) => !taken.has(squareAt(at)));
      if (free) return free;
    }
  }
}

/**
 * Follows the exits in the order that they were made, so that a later one never moves what is placed. The exception
 * is a direction that ties two islands together, when the newer moves as a whole. The oldest comes first.
 */
export function islandsOf({ places, links }: Chart): Island[] {
  const islands = new Map(places.map(({ number }) => [number, new Map([[number, { x: 0, y: 0 }]])]));
  const age = new Map<Island, number>();
  const ageOf = (island: Island): number => age.get(island) ?? Number.MAX_SAFE_INTEGER;
  // What was on the map before its first direction stays in the flow chart, until a direction leads to it.
  const [charted, pointed] = [new Set<number>(), new Set<number>()];
  for (const { start, end, direction, order = 0 } of links.toSorted(
    (a, b) => (a.order ?? 0) - (b.order ?? 0),
  )) {
    const [from, to] = [islands.get(start), islands.get(end)] as [Island, Island];
    const [a, b] = [from.get(start), to.get(end)] as [Point, Point];
    if (from !== to && direction) {
      const { x, y } = STEPS[direction];
      const [stays, moves] = ageOf(from) <= ageOf(to) ? [from, to] : [to, from];
      if (stays === from) land(from, a, { x, y }, to, b);
      else land(to, b, { x: -x, y: -y }, from, a);
      if (!age.has(stays)) age.set(stays, order);
      for (const place of moves.keys()) islands.set(place, stays);
      pointed.add(start).add(end);
    } else if (age.has(from) && !charted.has(end)) {
      islands.set(end, from.set(end, squareBelow(from, a, pointed.has(start))));
    }
    charted.add(start).add(end);
  }
  return [...new Set(islands.values())].sort((a, b) => ageOf(a) - ageOf(b));
}
