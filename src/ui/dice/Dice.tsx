import "./dice.css";
import type { VNode } from "preact";
import { type Roll, sum } from "../../rules/dice/roll.ts";
import type { Line } from "../../rules/narrator.ts";

const MOST_DRAWN = 24;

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

export function Die({ sides, face, dropped }: { sides: number; face: number; dropped?: boolean }): VNode {
  return (
    <svg class="die" viewBox="-1 -1 26 26" aria-hidden="true" data-dropped={dropped || undefined}>
      <path d={OUTLINES[sides] ?? DISC} />
      {sides === 6 ? (
        <path class="pips" d={PIPS[face - 1]} />
      ) : (
        <text x="12" y={sides === 4 ? 18 : 16.5} font-size={face > 99 ? 9 : 12}>
          {face}
        </text>
      )}
      {dropped && <path class="strike" d="M1 23 23 1" />}
    </svg>
  );
}

export function Handful({ roll: { sides, faces, summed, dropped = [] } }: { roll: Roll }): VNode {
  const name = `${faces.length}d${sides}`;
  if (summed || faces.length > MOST_DRAWN) {
    const total = sum(faces.filter((_, place) => !dropped.includes(place)));
    return <span class="handful tag">{`${name} = ${total}`}</span>;
  }
  const spoken = faces.map((face, place) => (dropped.includes(place) ? `${face} dropped` : face));
  return (
    <span class="handful" role="img" aria-label={`${name}: ${spoken.join(", ")}.`}>
      {faces.map((face, place) => (
        <Die key={place} sides={sides} face={face} dropped={dropped.includes(place)} />
      ))}
    </span>
  );
}

const VERDICTS: Partial<Record<NonNullable<Line["tone"]>, string>> = {
  success: "Success",
  failure: "Failure",
};

/** A sentence of the journal, after the dice that led to it. */
export function Sentence({ line: { text, rolls, tone } }: { line: Line }): VNode {
  const verdict = tone && VERDICTS[tone];
  return (
    <p class="sentence" data-tone={tone}>
      {verdict && <b>{verdict}</b>}{" "}
      {rolls.slice(0, MOST_DRAWN).map((roll, place) => (
        <Handful key={place} roll={roll} />
      ))}
      {rolls.length > MOST_DRAWN && "… "}
      <span>{text}</span>
    </p>
  );
}
