import { counted } from "../words.ts";
import { enemyNames } from "./fight.ts";
import { currentAttempt, currentSection, noteEvent } from "./map.ts";
import { endingOf, fightOutcome, LIFE, type QuestTurn } from "./sheet.ts";

const FIGHT_VERBS = { won: "Beat", escaped: "Escaped from", stopped: "Fought" } as const;

function recordFight(turn: QuestTurn): void {
  const { fight } = turn.sheet;
  const outcome = fightOutcome(turn.sheet);
  if (!fight || !outcome || outcome === "lost") return;
  noteEvent(turn, "fight", `${FIGHT_VERBS[outcome]} ${enemyNames(fight)}`);
  if (outcome === "won") turn.say(`You win in ${counted(fight.rounds, "round")}.`);
}

function recordEnding(turn: QuestTurn): void {
  const { sheet, say } = turn;
  const ending = endingOf(sheet);
  currentAttempt(turn).ending = ending;
  if (ending === "victory") {
    noteEvent(turn, "victory", "Won the quest");
    say(`Victory, on attempt ${sheet.attempt}.`);
  } else if (ending === "fatal") {
    noteEvent(turn, "death", "A fatal section");
    say("This section is fatal. You are dead.", "hurt");
  } else if (ending === "slain") {
    const slayer = sheet.fight && fightOutcome(sheet) === "lost" && enemyNames(sheet.fight);
    noteEvent(turn, "death", slayer ? `Slain by ${slayer}` : "Died of wounds");
    say(`${sheet.rules.scores[LIFE].name} is 0. You are dead.`, "hurt");
  } else {
    const section = currentSection(turn);
    const wasThisDeath = (event: { attempt: number; kind: string }): boolean =>
      event.kind === "death" && event.attempt === sheet.attempt;
    if (section) section.events = section.events.filter((event) => !wasThisDeath(event));
    say("You live after all.");
  }
}

/** Plays a move, then brings the history and the map in line with whatever it led to. */
export function withAftermath(turn: QuestTurn, play: () => string): string {
  const { sheet } = turn;
  const { attempt } = sheet;
  const ending = endingOf(sheet);
  const outcome = fightOutcome(sheet);
  const secrets = JSON.stringify(sheet.secrets);
  const label = play();
  if (fightOutcome(sheet) !== outcome) recordFight(turn);
  if (sheet.attempt === attempt && endingOf(sheet) !== ending) recordEnding(turn);
  if (sheet.attempt !== attempt || JSON.stringify(sheet.secrets) !== secrets) {
    currentAttempt(turn).secrets = sheet.secrets;
  }
  return label;
}
