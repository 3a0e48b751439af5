export const NATURAL_MISS = 1;
export const NATURAL_HIT = 20;

/** Undefined when it takes a defence value that only the GM knows. */
export function doesHit(face: number, bonus: number, defence: number | null): boolean | undefined {
  if (face === NATURAL_MISS || face === NATURAL_HIT) return face === NATURAL_HIT;
  return defence === null ? undefined : face + bonus >= defence;
}

export const hitChance = (bonus: number, defence: number): number =>
  Array.from({ length: 20 }, (_, index) => doesHit(index + 1, bonus, defence)).filter(Boolean).length / 20;
