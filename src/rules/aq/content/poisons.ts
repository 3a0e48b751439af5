import { ROUNDS_IN } from "../core/effect.ts";
import { type Affliction, type Harm, type Resistance } from "../core/harm.ts";
import { modifier } from "../core/modifier.ts";

const poison = (name: string, rounds: number | null, traits: Affliction[], resist?: Resistance): Harm => ({
  name,
  ...(resist && { resist }),
  blow: { effect: { name, rounds, traits } },
});

export const URCHIN_POISON = poison(
  "Urchin poison",
  null,
  [{ kind: "per-round", stat: "HEA", loss: "one", mendsAnyDay: true }],
  { dice: 3, stat: "HEA" },
);

export const JELLYFISH_RASH = poison(
  "Jellyfish rash",
  ROUNDS_IN.hour,
  [modifier("skillDice", 1), modifier("statDice", 1)],
  { dice: 5, stat: "HEA" },
);

/** It has no check on arrival: its one check in that round is the first of those that can end it. */
export const JELLYFISH_LETHAL = poison("Lethal jellyfish poison", null, [
  { kind: "per-round", stat: "HEA", loss: "half", resistDice: 5 },
]);

export const POISONS: readonly Harm[] = [URCHIN_POISON, JELLYFISH_RASH, JELLYFISH_LETHAL];
