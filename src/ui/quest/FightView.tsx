import type { VNode } from "preact";
import { hasUsualDamage, isEscapeFatal, nextRoundOf, targetIn } from "../../rules/quest/fight.ts";
import { enemyName } from "../../rules/quest/round.ts";
import { testChance } from "../../rules/quest/scores.ts";
import {
  endingOf,
  FIGHTING,
  type Fight,
  fightOutcome,
  isFighting,
  isStanding,
  LIFE,
} from "../../rules/quest/state.ts";
import { woundOffer } from "../../rules/quest/wound-test.ts";
import { counted, percent, signed } from "../../rules/words.ts";
import { setting } from "../../state/shelf.ts";
import { Button, IconButton } from "../controls/Button.tsx";
import { Card } from "../controls/Card.tsx";
import { FormDialog } from "../forms/Form.tsx";
import { useFields } from "../forms/field.ts";
import { Meter } from "../sheet/Meter.tsx";
import { openLayer } from "../shell/navigation.ts";
import { FightFields, fightDraft, setupFrom } from "./FightFields.tsx";
import { TurnTo } from "./Here.tsx";
import { Meal } from "./Meal.tsx";
import { Odds } from "./Odds.tsx";
import type { QuestProps, QuestSession } from "./session.ts";

export const OUTCOME_NAMES = {
  won: "You won",
  lost: "You lost",
  escaped: "You escaped",
  stopped: "Fight stopped",
} as const;

type FightProps = QuestProps & { fight: Fight };

function CorrectFight({ session, fight }: FightProps): VNode {
  const draft = useFields(() => fightDraft(fight));
  return (
    <FormDialog
      title="Correct the fight"
      action="Save"
      onSubmit={() => session.play({ type: "correctFight", setup: setupFrom(draft) })}
    >
      <FightFields rules={session.state.rules} draft={draft} />
    </FormDialog>
  );
}

function Enemies({ session, fight }: FightProps): VNode {
  const { state } = session;
  const target = targetIn(fight);
  const isOver = fightOutcome(state) !== null;
  return (
    <ul class="stack">
      {fight.enemies.map((enemy, place) => {
        const name = enemyName(fight, enemy);
        const status = !isStanding(enemy)
          ? "Beaten"
          : enemy === target && fight.enemies.length > 1 && "Target";
        return (
          <li key={place} class="row enemy" data-beaten={!isStanding(enemy) || undefined}>
            <Meter
              name={`${enemy === target ? "Enemy" : name} ${state.rules.scores[LIFE].name}`}
              value={enemy.strength}
              max={enemy.initial}
            >
              <b dir="auto">{name}</b> {status && <span class="tag">{status}</span>}
              <small class="hint">
                {state.rules.scores[FIGHTING].name} {enemy.dexterity}
                {enemy.beatenAt > 0 && ` · stops at ${enemy.beatenAt}`}
              </small>
            </Meter>
            {!isOver && enemy !== target && isStanding(enemy) && (
              <IconButton
                icon="target"
                label={`Target ${name}`}
                onClick={() => session.play({ type: "chooseTarget", place })}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** Both buttons keep their places, so that a tap meant for one never lands on something else. */
function WoundTests({ session }: QuestProps): VNode | null {
  const { state } = session;
  const score = state.rules.woundTest?.score;
  if (!score) return null;
  return (
    <div class="row spread">
      {(["dealt", "taken"] as const).map((side) => {
        const offer = woundOffer(state, side);
        return (
          <Button
            key={side}
            blocked={!offer}
            caption={
              offer
                ? `${percent(testChance(state, offer.index))} for ${offer.lucky}, else ${offer.unlucky}`
                : "After a wound"
            }
            onClick={() => session.play({ type: "testWound", side })}
          >
            {score} on {side === "dealt" ? "your hit" : "their hit"}
          </Button>
        );
      })}
    </div>
  );
}

/** The player's own dice are asked for a round at a time, and each round is shown and saved before the next. */
async function fightOn({ state, play }: QuestSession): Promise<void> {
  const oneRound = setting("ownDice");
  while ((await play({ type: "fightToEnd", oneRound })) && oneRound && isFighting(state));
}

export function FightView({ session, newFight }: QuestProps & { newFight: () => void }): VNode | null {
  const { state } = session;
  const { fight, rules } = state;
  if (!fight) return null;
  const isOver = fightOutcome(state) !== null;
  const terms = [
    fight.enemies.length > 1 && (fight.together ? "All at once" : "In turn"),
    fight.modifier !== 0 && `Fighting Power ${signed(fight.modifier)}`,
    !hasUsualDamage(rules, fight) && `You deal ${fight.dealt} and take ${fight.taken}`,
  ].filter(Boolean);
  const tools = !isOver && (
    <IconButton
      icon="edit"
      label="Correct the fight"
      onClick={() => openLayer(<CorrectFight session={session} fight={fight} />)}
    />
  );
  return (
    <div class="stack">
      <Card
        title={isOver ? `After ${counted(fight.rounds, "round")}` : `Round ${nextRoundOf(fight)}`}
        topic="Fights"
        tools={tools}
      >
        <Enemies session={session} fight={fight} />
        {terms.length > 0 && <p class="hint">{terms.join(" · ")}</p>}
        {!isOver && <Odds state={state} fight={fight} />}
        <WoundTests session={session} />
      </Card>
      {!isOver && (
        <div class="columns narrow">
          <Button onClick={() => fightOn(session)}>Fight to the end</Button>
          <Button
            caption={
              rules.escapeCost
                ? `Costs ${rules.escapeCost}${isEscapeFatal(state) ? ": fatal" : ""}`
                : undefined
            }
            onClick={() => session.play({ type: "escapeFight" })}
          >
            Escape
          </Button>
          <Button onClick={() => session.play({ type: "stopFight" })}>Stop fight</Button>
        </div>
      )}
      {isOver && !endingOf(state) && (
        <div class="card stack">
          <TurnTo session={session} />
          <Meal session={session} />
          <Button icon="sword" onClick={newFight}>
            New fight
          </Button>
        </div>
      )}
    </div>
  );
}
