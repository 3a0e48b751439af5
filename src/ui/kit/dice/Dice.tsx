import { type VNode } from "preact";
import { type DiceKind, type Roll, rollTotal } from "../../../rules/dice/roll.ts";
import { type Tone } from "../../../rules/narrator.ts";
import { figure } from "../../../rules/words.ts";
import "./dice.css";

export const MOST_DRAWN = 24;

const PIPS = [
  "M12 12h0",
  "M7.5 7.5h0m9 9h0",
  "M7.5 7.5h0m4.5 4.5h0m4.5 4.5h0",
  "M7.5 7.5h0m9 0h0m0 9h0m-9 0h0",
  "M7.5 7.5h0m9 0h0m0 9h0m-9 0h0M12 12h0",
  "M7.5 7h0m9 0h0m0 5h0m-9 0h0m0 5h0m9 0h0",
];

const OUTLINES: Record<number, string> = {
  4: "M12 0l12 21H0z",
  6: "M6 1.5h12Q22.5 1.5 22.5 6v12q0 4.5-4.5 4.5H6Q1.5 22.5 1.5 18V6Q1.5 1.5 6 1.5z",
  8: "M12 .5 23.5 12 12 23.5.5 12z",
  10: "M12 .5 23 10v5l-11 8.5L1 15v-5z",
  12: "M12 .5l11.5 8.5L19 23H5L.5 9z",
  20: "M12 .5l10.5 5.8v11.4L12 23.5 1.5 17.7V6.3z",
};
const DISC = "M12 1a11 11 0 1 0 .01 0z";

/** What is printed on a face of the die at this place in its handful. */
export function markOf(face: number, place: number, kind?: DiceKind): string {
  if (kind === "percentile") return `${face % 10}${place === 0 ? "0" : ""}`;
  if (kind === "pick") return String(face % 10);
  return kind === "fudge" ? "−0+".charAt(face - 1) : String(face);
}

export function handfulName(count: number, sides: number, kind?: DiceKind): string {
  if (kind === "pick") return "0 to 9";
  return kind === "percentile" ? "1d%" : `${count}d${kind === "fudge" ? "F" : sides}`;
}

interface DieProps {
  sides: number;
  mark: string;
  kind?: DiceKind;
  dropped?: boolean;
}

export function Die({ sides, mark, kind, dropped }: DieProps): VNode {
  return (
    <svg class="die" viewBox="-1 -1 26 26" aria-hidden="true" data-dropped={dropped || undefined}>
      <path d={OUTLINES[kind === "fudge" ? 6 : sides] ?? DISC} />
      {sides === 6 ? (
        <path class="pips" d={PIPS[Number(mark) - 1]} />
      ) : (
        <text x="12" y={sides === 4 ? 18 : 16.5} font-size={mark.length > 2 ? 9 : 12}>
          {mark}
        </text>
      )}
      {dropped && <path class="strike" d="M1 23 23 1" />}
    </svg>
  );
}

const SEAT_COLOURS = 4;

/** For `data-seat`. The player has none. */
export const seatColour = (seat: number | undefined): number | undefined =>
  seat && 1 + ((seat - 1) % SEAT_COLOURS);

export function Handful({ roll }: { roll: Roll }): VNode {
  const { sides, faces, kind, summed, owner, dropped = [] } = roll;
  const seat = seatColour(owner?.seat);
  const name = handfulName(faces.length, sides, kind);
  if (summed || faces.length > MOST_DRAWN) {
    return <span class="handful tag" data-seat={seat}>{`${name} = ${figure(rollTotal(roll))}`}</span>;
  }
  const marks = faces.map((face, place) => markOf(face, place, kind));
  const spoken = marks.map((mark, place) => (dropped.includes(place) ? `${mark} dropped` : mark));
  return (
    <span
      class="handful"
      role="img"
      data-seat={seat}
      aria-label={`${owner ? `${owner.name}, ` : ""}${name}: ${spoken.join(", ")}.`}
    >
      {marks.map((mark, place) => (
        <Die key={place} sides={sides} mark={mark} kind={kind} dropped={dropped.includes(place)} />
      ))}
    </span>
  );
}

export const VERDICTS: Partial<Record<Tone, string>> = { success: "Success", failure: "Failure" };
