import type { Narrator } from "../narrator.ts";
import { type DiceGroup, termsOf } from "./notation.ts";
import { sum } from "./roll.ts";

/** A ten on a d10 reads as 0, and 00 is 100. */
function rollPercentile(narrator: Narrator, purpose: string): number {
  const tens = narrator.total(1, 10, `${purpose}: tens`) % 10;
  const units = narrator.total(1, 10, `${purpose}: units`) % 10;
  return tens * 10 + units || 100;
}

function rollGroup(narrator: Narrator, { count, sides, drop }: DiceGroup, purpose: string): number {
  if (sides === "%") return sum(Array.from({ length: count }, () => rollPercentile(narrator, purpose)));
  if (!drop) return narrator.total(count, sides, purpose);
  const roll = narrator.roll({ count, sides, purpose, eachFace: true });
  const worstFirst = roll.faces
    .map((face, position) => ({ face, position }))
    .sort((a, b) => (drop.end === "lowest" ? a.face - b.face : b.face - a.face));
  roll.dropped = worstFirst.slice(0, drop.count).map(({ position }) => position);
  return sum(worstFirst.slice(drop.count).map(({ face }) => face));
}

/** The total of rolling the notation `times` over, in as few handfuls as it allows. */
export function rollNotation(narrator: Narrator, notation: string, purpose: string, times = 1): number {
  const totals = termsOf(notation).flatMap(({ dice, factor }) => {
    if (!dice) return factor * times;
    const handfuls = dice.drop
      ? Array.from({ length: times }, () => dice)
      : [{ ...dice, count: dice.count * times }];
    return handfuls.map((handful) => factor * rollGroup(narrator, handful, purpose));
  });
  return sum(totals);
}
