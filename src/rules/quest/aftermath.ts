import { LIMITS } from "../limits.ts";
import { counted, listed, shortened } from "../words.ts";
import { overloads } from "./carrying.ts";
import { followWounds, lifeMissing } from "./extras/healing.ts";
import { followStory } from "./extras/story.ts";
import { endBoosts } from "./fight/boosts.ts";
import { describeWin } from "./fight/goals.ts";
import { modeOf } from "./fight/modes.ts";
import {
  attackersOf,
  enemyName,
  enemyNames,
  fightOutcome,
  isFighting,
  settleLastBlow,
} from "./fight/sides.ts";
import { currentAttempt, currentSection, noteEvent } from "./map/map.ts";
import { afterMove } from "./rule-actions.ts";
import { LIFE } from "./rule-set.ts";
import { scoreAt } from "./scores.ts";
import {
  endingOf,
  isDead,
  type QuestContext,
  type QuestState,
  type SectionEvent,
  scoreAtLimit,
} from "./state.ts";

const FIGHT_VERBS = { won: "Beat", lost: "Lost to", escaped: "Escaped from", stopped: "Fought" } as const;

function recordFight(context: QuestContext): void {
  const { fight } = context.state;
  const outcome = fightOutcome(context.state);
  if (!fight || !outcome) return;
  if (outcome === "lost" && modeOf(context.state.rules, fight).fatal) context.state.scores[LIFE].current = 0;
  if (outcome === "lost" && endingOf(context.state)) return;
  noteEvent(context, "fight", `${FIGHT_VERBS[outcome]} ${enemyNames(fight)}`);
  if (outcome === "lost") context.say("You have lost the fight. The book says what comes of that.", "hurt");
  if (outcome === "stopped" && fight.rounds === fight.stopAfter)
    context.say(`The fight stops after ${counted(fight.rounds, "round")}.`);
  endBoosts(context, ({ rounds }) => rounds === null);
  if (outcome === "won") context.say(describeWin(fight));
}

function takeBackEnd(context: QuestContext): void {
  const events = currentSection(context)?.events ?? [];
  const mark = events.findLastIndex(({ kind }) => kind === "fight");
  if (mark >= 0) events.splice(mark, 1);
  context.say("The fight goes on.");
}

/** As the map marks it, and as it is said. */
function deathOf(state: QuestState): [mark: string, sentence: string] {
  const { fight, rules } = state;
  const score = scoreAtLimit(state);
  if (endingOf(state) === "fatal") return ["A fatal section", "This section is fatal"];
  if (endingOf(state) === "slain") {
    const slayers =
      fight && fightOutcome(state) === "lost"
        ? attackersOf(fight).map((enemy) => enemyName(fight, enemy))
        : [];
    return [
      slayers.length > 0 ? `Slain by ${listed(slayers)}` : "Died of wounds",
      `${rules.scores[LIFE].name} is 0`,
    ];
  }
  if (!score) return ["Failed a fatal test", "That failure ends the game"];
  return score.rises
    ? [`Overcome by ${score.name}`, `${score.name} has reached its limit`]
    : [`Out of ${score.name}`, `${score.name} is 0`];
}

/** A death that the hero `cameBack` from did happen, and stays on the map. */
function recordEnding(context: QuestContext, cameBack: boolean): void {
  const { state, say } = context;
  const ending = endingOf(state);
  const [mark, sentence] = isDead(state) ? deathOf(state) : [];
  currentAttempt(context).ending = ending;
  if (state.story) state.story.cause = mark && shortened(mark, LIMITS.lineLength);
  if (mark) {
    noteEvent(context, "death", mark);
    say(`${sentence}. You are dead.`, "hurt");
  } else if (ending) {
    noteEvent(context, "victory", "Won the quest");
    say(`Victory, on attempt ${state.attempt}.`);
  } else if (!cameBack) {
    const section = currentSection(context);
    const wasThisDeath = ({ kind, attempt }: SectionEvent): boolean =>
      kind === "death" && attempt === state.attempt;
    if (!section || section.events.some(wasThisDeath)) say("You live after all.");
    if (section) section.events = section.events.filter((event) => !wasThisDeath(event));
  }
}

/** Plays a move, then brings the history and the map in line with whatever it led to. */
export function withAftermath(context: QuestContext, play: () => string): string {
  const { state } = context;
  const { attempt, fight, story, deal } = state;
  const ending = endingOf(state);
  const outcome = fightOutcome(state);
  const secrets = JSON.stringify(state.secrets);
  const burdens = overloads(state);

  const { rules } = state;
  const currents = state.scores.map(({ current }) => current);
  const [wasFighting, missing] = [isFighting(state), lifeMissing(state)];

  const label = play();
  followWounds(state, wasFighting && state.fight === fight ? lifeMissing(state) - missing : 0);
  if (state.rules === rules && state.attempt === attempt) afterMove(context, currents);

  for (const [index, score] of state.scores.entries())
    score.over = score.current > scoreAt(state, index).cap || undefined;
  for (const warning of overloads(state)) if (!burdens.includes(warning)) context.say(warning);
  if (state.fight === fight) settleLastBlow(state, { wasFighting, wasSlain: ending === "slain" });
  if (state.fight && !isFighting(state)) delete state.fight.lookup;
  if (fightOutcome(state) !== outcome) recordFight(context);
  if ((outcome === "won" || (outcome === "lost" && !ending)) && state.fight === fight && isFighting(state))
    takeBackEnd(context);
  if (state.story && state.story === story) {
    if (state.fight === fight)
      state.story.fightsWon = Math.max(
        0,
        state.story.fightsWon + Number(fightOutcome(state) === "won") - Number(outcome === "won"),
      );
    followStory(state, { life: currents[LIFE] as number, isFighting: wasFighting });
  }
  if (state.attempt === attempt && endingOf(state) !== ending)
    recordEnding(context, deal !== undefined && !state.deal);
  if (state.attempt !== attempt || JSON.stringify(state.secrets) !== secrets) {
    currentAttempt(context).secrets = state.secrets;
  }
  return label;
}
