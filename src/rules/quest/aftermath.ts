import { counted, listed } from "../words.ts";
import { endBoosts } from "./bonuses.ts";
import { overloads } from "./carrying.ts";
import { enemyNames } from "./fight/fight.ts";
import { attackersOf, enemyName } from "./fight/round.ts";
import { currentAttempt, currentSection, noteEvent } from "./map/map.ts";
import { scoreAt } from "./scores.ts";
import { endingOf, fightOutcome, isFighting, LIFE, type QuestContext, scoreAtLimit } from "./state.ts";

const FIGHT_VERBS = { won: "Beat", escaped: "Escaped from", stopped: "Fought" } as const;

function recordFight(context: QuestContext): void {
  const { fight } = context.state;
  const outcome = fightOutcome(context.state);
  if (!fight || !outcome || outcome === "lost") return;
  noteEvent(context, "fight", `${FIGHT_VERBS[outcome]} ${enemyNames(fight)}`);
  endBoosts(context, ({ rounds }) => rounds === null);
  if (outcome === "won") context.say(`You win in ${counted(fight.rounds, "round")}.`);
}

function takeBackWin(context: QuestContext): void {
  const events = currentSection(context)?.events ?? [];
  const mark = events.findLastIndex(({ kind }) => kind === "fight");
  if (mark >= 0) events.splice(mark, 1);
  context.say("The fight goes on.");
}

function recordEnding(context: QuestContext): void {
  const { state, say } = context;
  const ending = endingOf(state);
  currentAttempt(context).ending = ending;
  if (ending === "victory") {
    noteEvent(context, "victory", "Won the quest");
    say(`Victory, on attempt ${state.attempt}.`);
  } else if (ending === "fatal") {
    noteEvent(context, "death", "A fatal section");
    say("This section is fatal. You are dead.", "hurt");
  } else if (ending === "overcome") {
    const score = scoreAtLimit(state)?.name;
    noteEvent(context, "death", score ? `Overcome by ${score}` : "Failed a fatal test");
    say(`${score ? `${score} has reached its limit` : "That failure ends the game"}. You are dead.`, "hurt");
  } else if (ending === "slain") {
    const { fight } = state;
    const slayers =
      fight && fightOutcome(state) === "lost"
        ? attackersOf(fight).map((enemy) => enemyName(fight, enemy))
        : [];
    noteEvent(context, "death", slayers.length > 0 ? `Slain by ${listed(slayers)}` : "Died of wounds");
    say(`${state.rules.scores[LIFE].name} is 0. You are dead.`, "hurt");
  } else {
    const section = currentSection(context);
    const wasThisDeath = (event: { attempt: number; kind: string }): boolean =>
      event.kind === "death" && event.attempt === state.attempt;
    if (section) section.events = section.events.filter((event) => !wasThisDeath(event));
    say("You live after all.");
  }
}

/** Plays a move, then brings the history and the map in line with whatever it led to. */
export function withAftermath(context: QuestContext, play: () => string): string {
  const { state } = context;
  const { attempt, fight } = state;
  const ending = endingOf(state);
  const outcome = fightOutcome(state);
  const secrets = JSON.stringify(state.secrets);
  const burdens = overloads(state);

  const label = play();

  for (const [index, score] of state.scores.entries())
    score.over = score.current > scoreAt(state, index).cap || undefined;
  for (const warning of overloads(state)) if (!burdens.includes(warning)) context.say(warning);
  if (state.fight && !isFighting(state)) delete state.fight.lookup;
  if (fightOutcome(state) !== outcome) recordFight(context);
  if (outcome === "won" && state.fight === fight && isFighting(state)) takeBackWin(context);
  if (state.attempt === attempt && endingOf(state) !== ending) recordEnding(context);
  if (state.attempt !== attempt || JSON.stringify(state.secrets) !== secrets) {
    currentAttempt(context).secrets = state.secrets;
  }
  return label;
}
