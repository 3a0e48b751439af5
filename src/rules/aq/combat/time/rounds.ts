import { marking } from "../../../narrator.ts";
import { refuse } from "../../../refusal.ts";
import { describeSum } from "../../../sums.ts";
import { capitalised, counted } from "../../../words.ts";
import { gmAddend } from "../../core/modifier.ts";
import { type RollTerms } from "../model/checks.ts";
import { stranger } from "../model/combatant.ts";
import { dispel } from "../model/effects.ts";
import { firstToAct } from "../model/melee.ts";
import { type CombatContext, meleeOf } from "../model/scene.ts";
import { rollingFor } from "../model/sentences.ts";
import { elapse } from "./time.ts";

/* Starting a melee, moving it on and ending it. */

export function rollInitiative(context: CombatContext, { modifier = 0 }: { modifier?: number }): string {
  const melee = meleeOf(context.state);
  if (melee.round === 0) refuse("not-allowed", "The free round needs no initiative.");
  const ours = marking(context, { label: "Players" }).total(2, 6, "The players’ initiative");
  const opponents = rollingFor(context, stranger("opponents")).total(2, 6, "The opponents’ initiative");
  melee.initiative = { players: ours + modifier, opponents };
  const tie = melee.initiative.players === opponents ? " win the tie and" : "";
  context.say(
    `Initiative ${describeSum(ours, [gmAddend(modifier)])} against ${opponents}: the ${firstToAct(melee.initiative)}${tie} go first.`,
    undefined,
    { headline: `${capitalised(firstToAct(melee.initiative))} first` },
  );
  return "Initiative";
}

export function nextRound(context: CombatContext, terms: RollTerms): string {
  const melee = meleeOf(context.state);
  elapse(context, 1, terms);
  Object.assign(melee, { round: melee.round + 1, initiative: null, doses: [] });
  context.say(`Round ${melee.round} begins.`);
  return "Next round";
}

/** Ending a melee finishes its last round, so poison acts and spells count down. */
export function endMelee(context: CombatContext, terms: RollTerms): string {
  const { state } = context;
  const melee = meleeOf(state);
  elapse(context, 1, terms);
  for (const who of state.party) dispel(context, who, ({ forMelee }) => forMelee === true);
  state.melee = null;
  state.holds = [];
  context.say(`The melee ends after ${counted(melee.round + (melee.surprise ? 1 : 0), "round")}.`);
  return "End melee";
}
