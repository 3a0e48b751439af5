/** A pair of d10s read as tens and units, d3s read as −1, 0 and +1, or d10s read as 0 to 9. */
export const DICE_KINDS = ["percentile", "fudge", "pick"] as const;
export type DiceKind = (typeof DICE_KINDS)[number];

/** What is shown with a handful of dice. With none of it, they are the player's. */
export interface Marks {
  /** Whose they are, if not the player's, and a number from 1 that gives them a colour. */
  owner?: { name: string; seat: number };
  /** Names dice that follow from an earlier roll, such as its damage. */
  label?: string;
  /** What is added to them in a contest. */
  bonus?: { name: string; amount: number }[];
}

export interface Roll extends Marks {
  sides: number;
  /** Each from 1 to `sides`, whatever is printed on it. */
  faces: number[];
  kind?: DiceKind;
  /** The player gave only a total, so the faces add up right but must not be shown. */
  summed?: true;
  /** Positions of faces that do not count, as in 4d6dl1. */
  dropped?: number[];
}

export interface DiceRequest {
  count: number;
  sides: number;
  kind?: DiceKind;
  purpose: string;
  owner?: Marks["owner"];
  /** The rule reads the faces one by one, so a total will not do. */
  eachFace: boolean;
}

/** A source of dice. It answers nothing when it has run out and the player must be asked. */
export type Dice = (request: DiceRequest) => Roll | undefined;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const diceFrom =
  (rollDie: (sides: number) => number) =>
  ({ count, sides }: Pick<DiceRequest, "count" | "sides">): Roll => ({
    sides,
    faces: Array.from({ length: count }, () => rollDie(sides)),
  });

/** Gives earlier rolls again, in order, and turns to `otherwise` for any request they do not fit. */
export function replayed(rolls: readonly Roll[], otherwise?: Dice): Dice {
  let next = 0;
  return (request) => {
    const roll = rolls[next++];
    const fits = roll?.sides === request.sides && roll.faces.length === request.count;
    return fits ? roll : otherwise?.(request);
  };
}

export const FUDGE_BLANK = 2;

/** On percentile dice a ten reads as 0, and 00 with 0 is 100. */
export function rollTotal({ faces, kind, dropped = [] }: Roll): number {
  if (kind === "percentile") return Number(faces.map((face) => face % 10).join("")) || 100;
  if (kind === "pick") return sum(faces.map((face) => face % 10));
  const total = sum(faces.filter((_, position) => !dropped.includes(position)));
  return kind === "fudge" ? total - faces.length * FUDGE_BLANK : total;
}
