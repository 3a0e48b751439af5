import { type VNode } from "preact";
import { canCorrectFight, hasUsualDamage, isEscapeFatal } from "../../../../rules/quest/fight/fight.ts";
import { endingOf, type Fight, fightOutcome, isFighting } from "../../../../rules/quest/state.ts";
import { counted, signed } from "../../../../rules/words.ts";
import { recap } from "../../../../state/dice-question.ts";
import { setting } from "../../../../state/shelf.ts";
import { useDerived } from "../../../../state/watched.ts";
import { Block } from "../../../kit/controls/Block.tsx";
import { Button, IconButton } from "../../../kit/controls/Button.tsx";
import { FormDialog } from "../../../kit/forms/Form.tsx";
import { useFields } from "../../../kit/forms/field.ts";
import { openLayer } from "../../../kit/layers/navigation.ts";
import { FightPack } from "../pack/QuestPack.tsx";
import { Meal } from "../scores/Meal.tsx";
import { type QuestProps, type QuestSession } from "../session.ts";
import { Duel } from "./Duel.tsx";
import { FightFields, fightDraft, setupFrom } from "./FightFields.tsx";
import { Losses } from "./Losses.tsx";
import { Odds } from "./Odds.tsx";
import "./fight.css";

function CorrectFight({ session, fight }: QuestProps & { fight: Fight }): VNode {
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

/** The player's own dice are asked for a round at a time, and each round is shown and saved before the next. */
async function fightOn({ state, play, journal }: QuestSession): Promise<void> {
  const oneRound = setting("ownDice");
  while ((await play({ type: "fightToEnd", oneRound })) && oneRound && isFighting(state)) {
    recap.value = journal.value.at(-1)?.lines ?? [];
  }
  recap.value = [];
}

function WaysOut({ session }: QuestProps): VNode {
  const { state } = session;
  const { escapeCost, table } = state.rules;
  const isFatal = useDerived(() => isEscapeFatal(state));
  return (
    <div class="columns narrow">
      {!table && <Button onClick={() => fightOn(session)}>Fight to the end</Button>}
      {/* Where it costs nothing, to escape is to stop. */}
      {(table || escapeCost > 0) && (
        <Button
          caption={table ? "Only you are hurt" : `Costs ${escapeCost}${isFatal ? ": fatal" : ""}`}
          onClick={() => session.play({ type: "escapeFight" })}
        >
          Escape
        </Button>
      )}
      <Button onClick={() => session.play({ type: "stopFight" })}>Stop fight</Button>
    </div>
  );
}

export function FightView({ session }: QuestProps): VNode | null {
  const { state } = session;
  const { fight, rules } = state;
  if (!fight) return null;
  const isOver = fightOutcome(state) !== null;
  const terms = [
    fight.enemies.length > 1 && (fight.together ? "All at once" : "In turn"),
    rules.doubleKills && "Your double kills",
    fight.modifier !== 0 && `Fighting Power ${signed(fight.modifier)}`,
    !hasUsualDamage(rules, fight) && `You deal ${fight.dealt} and take ${fight.taken}`,
  ].filter(Boolean);
  const tools = canCorrectFight(state) && (
    <IconButton
      icon="edit"
      label="Correct the fight"
      onClick={() => openLayer(<CorrectFight session={session} fight={fight} />)}
    />
  );
  return (
    <div class="panes">
      <Block
        title={fight.rounds > 0 || isOver ? `After ${counted(fight.rounds, "round")}` : "Round 1"}
        topic="Fights"
        tools={tools}
      >
        {fight.lookup && <Losses session={session} lookup={fight.lookup} />}
        <Duel session={session} fight={fight} />
      </Block>
      <div>
        {!isOver && <Odds state={state} fight={fight} />}
        {!isOver && terms.length > 0 && <p class="hint">{terms.join(" · ")}</p>}

        {!isOver && <WaysOut session={session} />}
        {isOver && !endingOf(state) && <Meal session={session} />}
        {!endingOf(state) && <FightPack session={session} />}
      </div>
    </div>
  );
}
