import type { AnyMove, Handlers, Rules } from "../../move.ts";
import { dispatch } from "../../move.ts";
import { isUp } from "../combat/combatant.ts";
import { rollConsciousness, stressToStayConscious } from "../combat/consciousness.ts";
import { confirmHit } from "../combat/hits.ts";
import { breakFree } from "../combat/holds.ts";
import { endMelee, nextRound, rollInitiative, startMelee } from "../combat/melee.ts";
import { resist } from "../combat/resistance.ts";
import { settle } from "../combat/settle.ts";
import { adjustDp } from "../combat/wounds.ts";
import type { AqState } from "./character.ts";
import { rollCheck, waiveDefault } from "./checks.ts";
import { adjustSupply, eatRation } from "./supplies.ts";
import { attackWith, takeAim } from "./weapons.ts";

/* The moves that an open sheet makes with one tap. They load with it, and the rest with their dialogs. */

export const EVERYDAY_HANDLERS = {
  adjustDp,
  rollConsciousness,
  stressToStayConscious,
  confirmHit,
  resist,
  breakFree,
  startMelee,
  rollInitiative,
  nextRound,
  endMelee,
  attackWith,
  takeAim,
  rollCheck,
  waiveDefault,
  eatRation,
  adjustSupply,
};

const PASSING_TIME = ["nextRound", "endMelee", "passTime", "work", "study", "rest"];

export const rulesFrom = <M extends AnyMove>(handlers: Handlers): Rules<AqState, never, M> => ({
  moves: Object.keys(handlers),
  play(turn, move) {
    const [character] = turn.state.party;
    const label = dispatch(handlers, { ...turn, character }, move);
    settle(turn);
    // A default roll is on offer until time moves on, or it can no longer be made.
    if (PASSING_TIME.includes(move.type) || !isUp(character) || character.stacked)
      character.failedSkills = [];
    return label;
  },
});
