import { expect, test } from "vitest";
import { spreadOf } from "../../src/rules/dice/spread.ts";
import { rollDice } from "../../src/rules/index.ts";

/** Rolls the notation with every run of faces that it can be given. */
function enumerated(notation, faces = [], chance = 1, spread = new Map()) {
  let [used, wanted] = [0, undefined];
  const { total } = rollDice(notation, (sides) => {
    if (used === faces.length) wanted ??= sides;
    return faces[used++] ?? Math.min(2, sides);
  });
  if (!wanted) spread.set(total, (spread.get(total) ?? 0) + chance);
  else if (chance > 1e-10)
    for (let face = 1; face <= wanted; face++)
      enumerated(notation, [...faces, face], chance / wanted, spread);
  return spread;
}

test.each([
  "2d6",
  "1d20+-5",
  "(1d6+2)*10",
  "1d6/2",
  "1d8-1d4",
  "4d6dl1",
  "3d4kl2",
  "3d4dh1",
  "2d20kh1",
  "d%",
  "3dF",
  "2d4r1",
  "3d4ro1k2",
  "2d4!",
  "7",
])("the spread of %s is that of rolling it every way", (notation) => {
  const [spread, counted] = [spreadOf(notation), enumerated(notation)];
  for (const total of new Set([...spread.keys(), ...counted.keys()]))
    expect(spread.get(total) ?? 0).toBeCloseTo(counted.get(total) ?? 0, 7);
});

test.each(["1000d1000", "500d6kh250", "3d6!k2"])("%s has none, rather than a guess", (notation) =>
  expect(spreadOf(notation)).toBeUndefined(),
);
