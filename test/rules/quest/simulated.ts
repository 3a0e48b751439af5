import { rollAside } from "../../../src/rules/narrator.ts";
import { PageDraft } from "../../../src/rules/pages.ts";
import { fightOutcome, isFighting, lifeOf, oursIn } from "../../../src/rules/quest/fight/sides.ts";
import { questRules } from "../../../src/rules/quest/moves.ts";
import { endingOf } from "../../../src/rules/quest/state.ts";
import { MADE_UP_TABLE } from "../../made-up-table.ts";
import { seededDice } from "../playing.ts";

const RUNS = 1200;

/** Plays the real moves on one copy of the state, since keeping each move's edits would be most of the time. */
export function simulated(game, between = () => []) {
  const dice = seededDice(7);
  return Array.from({ length: RUNS }, () => {
    const state = structuredClone(game.state);
    const pages = new PageDraft(game.position.pages);
    const play = (move) =>
      rollAside((narrator) => questRules.play({ ...narrator, state, pages }, move), dice);
    while (isFighting(state)) {
      play({ type: "fightRound", table: MADE_UP_TABLE });
      for (let [move] = between(state); move; [move] = between(state)) play(move);
    }
    return {
      isWon: fightOutcome(state) === "won" && !endingOf(state),
      life: lifeOf(oursIn(state, state.fight)[0]),
    };
  });
}

export const meanOf = (values) => values.reduce((total, each) => total + Number(each), 0) / values.length;
