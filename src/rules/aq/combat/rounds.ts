import { marking } from "../../narrator.ts";
import { refuse } from "../../refusal.ts";
import { describeSum } from "../../sums.ts";
import { capitalised, counted } from "../../words.ts";
import { gmAddend } from "../core/modifier.ts";
import { type RollTerms } from "./checks.ts";
import { stranger } from "./combatant.ts";
import { dispel } from "./effects.ts";
import { canBeSurprise, firstToAct, newMelee } from "./melee.ts";
import { type CombatTurn, meleeOf, type Side } from "./scene.ts";
import { elapse } from "./time.ts";
import { rollingFor } from "./voice.ts";

/* Starting a melee, moving it on and ending it. */

export function startMelee(
  { state, say }: CombatTurn,
  { surprise = null }: { surprise?: Side | null },
): string {
  if (!state.melee) state.melee = newMelee(surprise);
  else if (surprise && canBeSurprise(state.melee)) Object.assign(state.melee, { surprise, round: 0 });
  else refuse("fighting", "A melee is under way already.");
  say(surprise ? `Surprise: the ${surprise} have a free round.` : "A melee begins.");
  return surprise ? "Surprise" : "Start melee";
}

export function rollInitiative(turn: CombatTurn, { modifier = 0 }: { modifier?: number }): string {
  const melee = meleeOf(turn.state);
  if (melee.round === 0) refuse("not-allowed", "The free round needs no initiative.");
  const ours = marking(turn, { label: "Players" }).total(2, 6, "The players’ initiative");
  const opponents = rollingFor(turn, stranger("opponents")).total(2, 6, "The opponents’ initiative");
  melee.initiative = { players: ours + modifier, opponents };
  const tie = melee.initiative.players === opponents ? " win the tie and" : "";
  turn.say(
    `Initiative ${describeSum(ours, [gmAddend(modifier)])} against ${opponents}: the ${firstToAct(melee.initiative)}${tie} go first.`,
    undefined,
    { headline: `${capitalised(firstToAct(melee.initiative))} first` },
  );
  return "Initiative";
}

export function nextRound(turn: CombatTurn, terms: RollTerms): string {
  const melee = meleeOf(turn.state);
  elapse(turn, 1, terms);
  Object.assign(melee, { round: melee.round + 1, initiative: null, doses: [] });
  turn.say(`Round ${melee.round} begins.`);
  return "Next round";
}

/** Ending a melee finishes its last round, so poison acts and spells count down. */
export function endMelee(turn: CombatTurn, terms: RollTerms): string {
  const { state } = turn;
  const melee = meleeOf(state);
  elapse(turn, 1, terms);
  for (const who of state.party) dispel(turn, who, ({ forMelee }) => forMelee === true);
  state.melee = null;
  state.holds = [];
  turn.say(`The melee ends after ${counted(melee.round + (melee.surprise ? 1 : 0), "round")}.`);
  return "End melee";
}
