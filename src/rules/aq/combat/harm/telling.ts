import { type Narrator } from "../../../narrator.ts";
import { capitalised } from "../../../words.ts";
import { actsEachRound } from "../../core/effect.ts";
import { type Harm } from "../../core/harm.ts";
import { type Adventurer } from "../model/combatant.ts";
import { nameOf } from "../model/sentences.ts";

/* Each fact is rolled on one phone, and read out to the other. Nothing is rolled at a table for a character on their own sheet. */

/** How each such line begins. */
export const TELL = "Tell ";
const GM = "the GM";

export const tell = ({ say }: Narrator, who: Adventurer, words: string): void =>
  say(words, undefined, { to: nameOf(who) });

export const tellGm = ({ say }: Narrator, words: string): void => say(words, undefined, { to: GM });

/** A poison that works each round is remembered, so that the table can go on calling its rounds. */
export function noteTold(who: Adventurer, harm: Harm): void {
  const { toldOf = [] } = who;
  if (harm.blow.effect && actsEachRound(harm.blow.effect) && !toldOf.some(({ name }) => name === harm.name))
    who.toldOf = [...toldOf, harm];
}

export const withStrength = (name: string, su: number | null): string =>
  su === null ? name : `${name}, of ${su} SU`;

/** Plays a move so that each person is told once, and at its end, where no other line can push that out of sight. */
export function tellingLast<C extends Narrator>(context: C, play: (context: C) => string): string {
  const told = new Map<string, string[]>();
  function say(...line: Parameters<Narrator["say"]>): void {
    const [words, , { to } = {}] = line;
    if (to) told.set(to, [...(told.get(to) ?? []), words]);
    else context.say(...line);
  }
  const label = play({ ...context, say });
  for (const [whom, all] of told) {
    const words = all.join("; then ");
    context.say(`${TELL}${whom}: ${words}.`, undefined, whom === GM ? {} : { headline: capitalised(words) });
  }
  return label;
}
