import type { VNode } from "preact";
import { hasMagic } from "../../rules/aq/character/casting.ts";
import { defenceValue, statValue } from "../../rules/aq/combat/combatant.ts";
import { STAT_NAMES, STATS } from "../../rules/aq/core/stats.ts";
import { STYLE_TERMS, STYLES } from "../../rules/aq/core/styles.ts";
import { counted, figure, listed, signed } from "../../rules/words.ts";
import { Button, IconButton } from "../controls/Button.tsx";
import { Card } from "../controls/Card.tsx";
import { Counter } from "../sheet/Counter.tsx";
import { ListCard } from "../sheet/ListCard.tsx";
import { Notes } from "../sheet/Notes.tsx";
import { lazyDialog } from "../shell/lazy.tsx";
import { openCheck, openPriesthood } from "./dialogs.ts";
import { Effects } from "./Effects.tsx";
import type { AqProps } from "./session.ts";
import { characterOf } from "./session.ts";

const openCombat = lazyDialog(async () => (await import("./CombatFigures.tsx")).CombatDialog);
const openSupply = lazyDialog(async () => (await import("./SupplyDialog.tsx")).SupplyDialog);
const openDowntime = lazyDialog(async () => (await import("./DowntimeDialog.tsx")).DowntimeDialog);

const PLACEHOLDER_NAMES = { dp: "DP", su: "SU", combat: "the combat figures" } as const;

function Stats({ session }: AqProps): VNode {
  const character = characterOf(session);
  return (
    <Card title="Stats" topic="Checks">
      <div class="columns stats">
        {STATS.map((stat) => {
          const value = statValue(character, stat);
          const { permanent } = character.stats[stat];
          return (
            <button
              key={stat}
              type="button"
              class="stat"
              data-changed={value !== permanent || undefined}
              onClick={() => openCheck({ session, stat })}
            >
              <span class="unseen">Check </span>
              <span>{stat}</span> <b class="numeral">{figure(value)}</b>{" "}
              <small>{value === permanent ? STAT_NAMES[stat] : `of ${permanent}`}</small>
            </button>
          );
        })}
      </div>
    </Card>
  );
}

function Combat({ session }: AqProps): VNode {
  const character = characterOf(session);
  const edit = <IconButton icon="edit" label="Edit combat figures" onClick={() => openCombat({ session })} />;
  return (
    <Card title="Combat" topic="The character" tools={edit}>
      <ul class="columns quarters styles">
        {STYLES.map((style) => (
          <li key={style}>
            <small>{STYLE_TERMS[style].defence}</small>
            <b class="numeral">{figure(defenceValue(character, style) ?? 0)}</b>
            <small>
              {STYLE_TERMS[style].modifier} {signed(character.modifiers[style])}
            </small>
          </li>
        ))}
      </ul>
      <p class="hint">You move {character.movement} ft a round.</p>
    </Card>
  );
}

function Supplies({ session }: AqProps): VNode {
  const { rations, cents, experience } = characterOf(session);
  return (
    <Card title="Supplies">
      <Counter
        noun="ration"
        caption={`${rations} left`}
        blocked={rations === 0}
        onClick={() => session.play({ type: "eatRation" })}
        adjust={(by) => session.play({ type: "adjustSupply", supply: "rations", by })}
      >
        Eat a ration
      </Counter>
      <div class="row spread">
        <Button caption={counted(cents, "cent")} onClick={() => openSupply({ session, supply: "cents" })}>
          Money
        </Button>
        <Button
          caption={counted(experience, "point")}
          onClick={() => openSupply({ session, supply: "experience" })}
        >
          Experience
        </Button>
      </div>
    </Card>
  );
}

const Gear = ({ session }: AqProps): VNode => (
  <ListCard
    title="Gear"
    noun="item"
    lines={characterOf(session).gear}
    edit={(edit) => session.play({ type: "editGear", ...edit })}
  />
);

export function CharacterTab({ session }: AqProps): VNode {
  const character = characterOf(session);
  return (
    <div class="cards">
      {character.placeholders.length > 0 && (
        <p class="card hint">
          <span class="tag">Placeholder</span> Tap{" "}
          {listed(character.placeholders.map((each) => PLACEHOLDER_NAMES[each]))} to copy in the figures from
          your card.
        </p>
      )}

      <Stats session={session} />
      <Combat session={session} />
      <Supplies session={session} />
      <Effects session={session} />
      <Gear session={session} />
      <Notes session={session} />
      <div class="row spread">
        <Button caption="Work, study or rest" onClick={() => openDowntime({ session })}>
          Between adventures
        </Button>
        {!hasMagic(character) && <Button onClick={() => openPriesthood({ session })}>Take up magic</Button>}
      </div>
    </div>
  );
}
