import type { Direction } from "../../../rules/quest/map/directions.ts";
import type { Chart } from "./chart.ts";
import type { Point } from "./geometry.ts";
import { moved } from "./geometry.ts";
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

/** Moves one island on to another, so that its place `end` is the first free step from `start`. */
function land(island: Island, start: Point, step: Point, arriving: Island, end: Point): void {
  const taken = new Set([...island.values()].map(({ x, y }) => `${x} ${y}`));
  for (let far = 1; ; far++) {
    const by = { x: start.x + step.x * far - end.x, y: start.y + step.y * far - end.y };
    if ([...arriving.values()].some(({ x, y }) => taken.has(`${x + by.x} ${y + by.y}`))) continue;
    for (const [place, at] of arriving) island.set(place, moved(at, by.x, by.y));
    return;
  }
}

/**
 * Follows the directions in the order that they were given, so that a later one never moves what is placed. The
 * exception is one that ties two islands together, when the newer moves as a whole. The oldest comes first.
 */
export function islandsOf({ places, links }: Chart): Island[] {
  const islands = new Map(places.map(({ number }) => [number, new Map([[number, { x: 0, y: 0 }]])]));
  const age = new Map<Island, number>();
  const pointed = links
    .flatMap(({ start, end, bearing }) => (bearing ? { start, end, ...bearing } : []))
    .sort((a, b) => a.order - b.order);
  const ageOf = (island: Island): number => age.get(island) ?? Number.MAX_SAFE_INTEGER;
  for (const { start, end, direction, order } of pointed) {
    const [from, to] = [islands.get(start), islands.get(end)] as [Island, Island];
    if (from === to) continue;
    const [a, b, { x, y }] = [from.get(start) as Point, to.get(end) as Point, STEPS[direction]];
    const [stays, moves] = ageOf(from) <= ageOf(to) ? [from, to] : [to, from];
    if (stays === from) land(from, a, { x, y }, to, b);
    else land(to, b, { x: -x, y: -y }, from, a);
    if (!age.has(stays)) age.set(stays, order);
    for (const place of moves.keys()) islands.set(place, stays);
  }
  return [...new Set(islands.values())].sort((a, b) => ageOf(a) - ageOf(b));
}
