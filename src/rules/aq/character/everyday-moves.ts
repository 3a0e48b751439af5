import { type AnyMove, dispatch, type Handlers, type Rules } from "../../move.ts";
import { isUp } from "../combat/combatant.ts";
import { letGo } from "../combat/hands.ts";
import { settle } from "../combat/settle.ts";
import { adjustDp } from "../combat/wounds.ts";
import { type AqState } from "./character.ts";
import { attackWith, takeAim, weaponNamed } from "./weapons.ts";

/* The commonest moves load with the sheet, and the rest when one of them is first made. */

export const EVERYDAY_HANDLERS = { adjustDp, attackWith, takeAim };

const PASSING_TIME = ["nextRound", "endMelee", "passTime", "work", "study", "rest"];

export const rulesFrom = <M extends AnyMove>(handlers: Handlers): Rules<AqState, never, M> => ({
  moves: Object.keys(handlers),
  play(turn, move) {
    const [character] = turn.state.party;
    const label = dispatch(handlers, { ...turn, character }, move);
    if (character.readied && !weaponNamed(character, character.readied)) letGo(turn, character, "weapon");
    settle(turn);
    // A default roll is on offer until time moves on, or it can no longer be made.
    if (PASSING_TIME.includes(move.type) || !isUp(character) || character.stacked)
      character.failedSkills = [];
    return label;
  },
});
