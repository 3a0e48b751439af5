import { type VNode } from "preact";
import { type Line } from "../../../rules/narrator.ts";
import "./sentence.css";
import { Handful, MOST_DRAWN, VERDICTS } from "./Dice.tsx";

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
