import { type Narrator } from "../narrator.ts";
import { type Expression, hasDice, operate } from "./expression.ts";
import { type DiceGroup, keptOf } from "./group.ts";
import { termsOf } from "./notation.ts";
import { type Roll, rollTotal, sum } from "./roll.ts";

/** So that even loaded dice stop. A fair die gets this far at most once in 2¹⁰⁰ rolls. */
const MOST_REPEATS = 100;

interface RolledDie {
  roll: Roll;
  position: number;
  face: number;
}

function drop({ roll, position }: RolledDie): void {
  roll.dropped = [...(roll.dropped ?? []), position];
}

const repeated = (times: number, roll: () => number): number => sum(Array.from({ length: times }, roll));

/** Dice that explode or are rerolled are thrown again together, as they would be at the table. */
function rollFaceByFace(narrator: Narrator, group: DiceGroup, sides: number, purpose: string): number {
  const { again, select } = group;
  const standing: RolledDie[] = [];
  const mostRepeats = again?.rule === "ro" ? 1 : MOST_REPEATS;
  for (let { count } = group, repeats = 0; count > 0; repeats++) {
    const why = repeats ? `${purpose}, again for each ${again?.face}` : purpose;
    const roll = narrator.roll({ count, sides, purpose: why, eachFace: true });
    count = 0;
    roll.faces.forEach((face, position) => {
      const die = { roll, position, face };
      const goesAgain = face === again?.face && repeats < mostRepeats;
      if (goesAgain) count++;
      if (goesAgain && again.rule !== "!") drop(die);
      else standing.push(die);
    });
  }
  const favoursLow = select?.rule === "kl" || select?.rule === "dh";
  standing.sort((a, b) => (favoursLow ? b.face - a.face : a.face - b.face));
  standing.splice(0, standing.length - keptOf(group, standing.length)).forEach(drop);
  return sum(standing.map(({ face }) => face));
}

function rollGroup(narrator: Narrator, group: DiceGroup, purpose: string, times: number): number {
  const { sides, again, select } = group;
  const count = group.count * times;
  if (sides === "%") {
    return repeated(count, () =>
      rollTotal(narrator.roll({ count: 2, sides: 10, purpose, eachFace: false, kind: "percentile" })),
    );
  }
  if (sides === "F")
    return rollTotal(narrator.roll({ count, sides: 3, purpose, eachFace: false, kind: "fudge" }));
  if (select) return repeated(times, () => rollFaceByFace(narrator, group, sides, purpose));
  return again
    ? rollFaceByFace(narrator, { ...group, count }, sides, purpose)
    : narrator.total(count, sides, purpose);
}

/** The total of rolling the notation `times` over, in as few handfuls as it allows. */
export function rollNotation(narrator: Narrator, notation: string, purpose: string, times = 1): number {
  function roll(expression: Expression, times: number): number {
    if (typeof expression === "number") return expression * times;
    if ("sides" in expression) return rollGroup(narrator, expression, purpose, times);
    const { left = 0, operator, right } = expression;
    const combine = (leftTimes: number, rightTimes: number): number =>
      operate(roll(left, leftTimes), operator, roll(right, rightTimes));
    // Each quotient is rounded on its own, so its dice cannot be pooled.
    if (operator === "/") return repeated(times, () => combine(1, 1));
    if (operator === "*") return hasDice(left) ? combine(times, 1) : combine(1, times);
    return combine(times, times);
  }
  return times > 0 ? roll(termsOf(notation).expression, times) : 0;
}
