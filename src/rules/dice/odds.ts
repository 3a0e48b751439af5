import { sum } from "./roll.ts";

/** The chance of each total of `count` dice, indexed by the total. */
export function totalChances(count: number, sides = 6): number[] {
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const earlier = ways;
    ways = Array.from({ length: earlier.length + sides }, (_, total) =>
      sum(earlier.slice(Math.max(0, total - sides), total)),
    );
  }
  return ways.map((way) => way / sides ** count);
}

/** Keeps a chance that rounding has pushed to 1 from passing for a certainty. */
export const shortOfCertain = (chance: number): number => Math.min(chance, 1 - Number.EPSILON);

/** The exact chance that `count` six-sided dice total `target` or less. */
export function chanceAtMost(count: number, target: number): number {
  if (target >= count * 6) return 1;
  if (target < count) return 0;
  return shortOfCertain(sum(totalChances(count).slice(0, Math.floor(target) + 1)));
}
