import { counted, listed } from "../words.ts";
import { endBoosts } from "./bonuses.ts";
import { overloads } from "./carrying.ts";
import { enemyNames } from "./fight/fight.ts";
import { attackersOf, enemyName } from "./fight/round.ts";
import { currentAttempt, currentSection, noteEvent } from "./map/map.ts";
import { scoreAt } from "./scores.ts";
import { endingOf, fightOutcome, isFighting, LIFE, type QuestTurn, scoreAtLimit } from "./state.ts";

const FIGHT_VERBS = { won: "Beat", escaped: "Escaped from", stopped: "Fought" } as const;

function recordFight(turn: QuestTurn): void {
  const { fight } = turn.state;
  const outcome = fightOutcome(turn.state);
  if (!fight || !outcome || outcome === "lost") return;
  noteEvent(turn, "fight", `${FIGHT_VERBS[outcome]} ${enemyNames(fight)}`);
  endBoosts(turn, ({ rounds }) => rounds === null);
  if (outcome === "won") turn.say(`You win in ${counted(fight.rounds, "round")}.`);
}

function takeBackWin(turn: QuestTurn): void {
  const events = currentSection(turn)?.events ?? [];
  const mark = events.findLastIndex(({ kind }) => kind === "fight");
  if (mark >= 0) events.splice(mark, 1);
  turn.say("The fight goes on.");
}

function recordEnding(turn: QuestTurn): void {
  const { state, say } = turn;
  const ending = endingOf(state);
  currentAttempt(turn).ending = ending;
  if (ending === "victory") {
    noteEvent(turn, "victory", "Won the quest");
    say(`Victory, on attempt ${state.attempt}.`);
  } else if (ending === "fatal") {
    noteEvent(turn, "death", "A fatal section");
    say("This section is fatal. You are dead.", "hurt");
  } else if (ending === "overcome") {
    const score = scoreAtLimit(state)?.name;
    noteEvent(turn, "death", score ? `Overcome by ${score}` : "Failed a fatal test");
    say(`${score ? `${score} has reached its limit` : "That failure ends the game"}. You are dead.`, "hurt");
  } else if (ending === "slain") {
    const { fight } = state;
    const slayers =
      fight && fightOutcome(state) === "lost"
        ? attackersOf(fight).map((enemy) => enemyName(fight, enemy))
        : [];
    noteEvent(turn, "death", slayers.length > 0 ? `Slain by ${listed(slayers)}` : "Died of wounds");
    say(`${state.rules.scores[LIFE].name} is 0. You are dead.`, "hurt");
  } else {
    const section = currentSection(turn);
    const wasThisDeath = (event: { attempt: number; kind: string }): boolean =>
      event.kind === "death" && event.attempt === state.attempt;
    if (section) section.events = section.events.filter((event) => !wasThisDeath(event));
    say("You live after all.");
  }
}

/** Plays a move, then brings the history and the map in line with whatever it led to. */
export function withAftermath(turn: QuestTurn, play: () => string): string {
  const { state } = turn;
  const { attempt, fight } = state;
  const ending = endingOf(state);
  const outcome = fightOutcome(state);
  const secrets = JSON.stringify(state.secrets);
  const burdens = overloads(state);

  const label = play();

  for (const [index, score] of state.scores.entries())
    score.over = score.current > scoreAt(state, index).cap || undefined;
  for (const warning of overloads(state)) if (!burdens.includes(warning)) turn.say(warning);
  if (state.fight && !isFighting(state)) delete state.fight.lookup;
  if (fightOutcome(state) !== outcome) recordFight(turn);
  if (outcome === "won" && state.fight === fight && isFighting(state)) takeBackWin(turn);
  if (state.attempt === attempt && endingOf(state) !== ending) recordEnding(turn);
  if (state.attempt !== attempt || JSON.stringify(state.secrets) !== secrets) {
    currentAttempt(turn).secrets = state.secrets;
  }
  return label;
}
