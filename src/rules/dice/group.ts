import { type Range } from "../limits.ts";
import { figure } from "../words.ts";

const MOST_SIDES = 1000;

/** This face explodes, is rerolled until it is gone, or is rerolled once. */
interface Again {
  rule: "!" | "r" | "ro";
  face: number;
}

/** Keeps or drops this many of the highest or lowest. */
interface Select {
  rule: "kh" | "kl" | "dh" | "dl";
  count: number;
}

/** Dice of one kind, and what is done with their faces, as in 4d6r1kh3. */
export interface DiceGroup {
  count: number;
  sides: number | "%" | "F";
  again?: Again;
  select?: Select;
}

/** A bare “d” drops only with no space before it, since “8d6 d4” is more likely to have lost its plus. */
export const GROUP =
  /^(\d*) ?[dw] ?(\d+|%|f)(?: ?(!(?![=\d])|ro?)(?:=?(\d+))?)?(?:( ?k[hl]?| ?d[hl]|d(?=\d)) ?(\d*))?/;

/** Stops reading notation, with a sentence for the player. */
export function reject(message: string): never {
  throw new RangeError(message);
}

function readAgain(text: string, sides: number, rule: Again["rule"], faceText?: string): Again {
  const face = Number(faceText ?? (rule === "!" ? sides : 1));
  if (face < 1 || face > sides) reject(`A d${sides} has no ${face}.`);
  if (sides === 1 && rule !== "ro") reject(`“${text}” would roll for ever.`);
  return { rule, face };
}

function readSelect(text: string, rolled: number, mark: string, countText?: string): Select {
  const keeps = mark[0] === "k";
  const count = Number(countText || 1);
  const kept = keeps ? count : rolled - count;
  if (kept > rolled) reject(`“${text}” keeps more dice than it rolls.`);
  if (kept < 1) reject(`“${text}” leaves no dice to count.`);
  return { rule: mark.padEnd(2, keeps ? "h" : "l") as Select["rule"], count };
}

/** From a match of `GROUP`. */
export function readGroup(match: RegExpExecArray): DiceGroup {
  const [text, countText, sidesText, again, face, select, selected] = match;
  const count = Number(countText || 1);
  if (count === 0) reject("Roll at least one die.");
  if (sidesText === "%" || sidesText === "f") {
    if (again || select) reject("A d% or dF cannot be kept, dropped or rolled again.");
    return { count, sides: sidesText === "f" ? "F" : "%" };
  }
  const sides = Number(sidesText);
  if (sides === 0) reject("A die needs at least one side.");
  if (sides > MOST_SIDES) reject(`A die can have at most ${figure(MOST_SIDES)} sides.`);
  return {
    count,
    sides,
    again: again ? readAgain(text, sides, again as Again["rule"], face) : undefined,
    select: select ? readSelect(text, count, select.trim(), selected) : undefined,
  };
}

export function formatGroup({ count, sides, again, select }: DiceGroup): string {
  const repeats = again ? again.rule + (again.rule === "!" ? "" : again.face) : "";
  return `${count}d${sides}${repeats}${select ? select.rule + select.count : ""}`;
}

/** How many dice count, out of those that stand once any have exploded. */
export const keptOf = ({ select }: DiceGroup, standing: number): number =>
  select?.rule[0] === "k" ? select.count : standing - (select?.count ?? 0);

export function groupRange(group: DiceGroup): Range {
  const { count, sides, again } = group;
  if (sides === "F") return { min: -count, max: count };
  const top = sides === "%" ? 100 : sides;
  const barred = again?.rule === "r" && again.face;
  return {
    min: keptOf(group, count) * (barred === 1 ? 2 : 1),
    max: keptOf(group, again?.rule === "!" ? Infinity : count) * (barred === top ? top - 1 : top),
  };
}
