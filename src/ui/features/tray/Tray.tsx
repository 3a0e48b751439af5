import { ListRow } from "../../kit/controls/ListRow.tsx";
import { type HeroProps } from "../../sheet/pack/props.ts";
import { RollTools } from "./RollTools.tsx";
import { SpreadChart } from "./Spread.tsx";
import "./tray.css";
import { useSignal } from "@preact/signals";
import { type VNode } from "preact";
import { notationHint } from "../../../rules/dice/notation.ts";
import { figure } from "../../../rules/words.ts";
import { recentRolls, rollInTray } from "../../../state/tray.ts";
import { type TrayRoll } from "../../../storage/schema/journal.ts";
import { Button } from "../../kit/controls/Button.tsx";
import { Die, Handful } from "../../kit/dice/Dice.tsx";
import { Form } from "../../kit/forms/Form.tsx";
import { diceField, useFields } from "../../kit/forms/field.ts";
import { Input } from "../../kit/forms/Input.tsx";
import { Dialog } from "../../kit/layers/Dialog.tsx";

const DICE = ["2d6", "d6", "3d6", "d20", "d2", "d4", "d8", "d10", "d12", "d%"];

function DiceButton({ dice, roll }: { dice: string; roll(notation: string): unknown }): VNode {
  const [count, sides = ""] = dice.split("d");
  return (
    <Button caption={dice} label={`Roll ${dice}`} onClick={() => roll(count ? dice : `1${dice}`)}>
      {sides === "%" ? <Die sides={10} mark="00" /> : <Die sides={Number(sides)} mark={count || sides} />}
    </Button>
  );
}
const MOST_HANDFULS = 12;

const Handfuls = ({ line }: TrayRoll): VNode => (
  <span>
    {line.rolls.slice(0, MOST_HANDFULS).map((roll, place) => (
      <Handful key={place} roll={roll} />
    ))}
    {line.rolls.length > MOST_HANDFULS && "…"}
  </span>
);

export function Tray({ owner, first = [] }: { owner?: HeroProps; first?: readonly string[] }): VNode {
  const entered = useFields(diceField);
  const rolls = useSignal(0);
  const roll = async (notation: string): Promise<void> => {
    if (await rollInTray(notation)) rolls.value += 1;
  };
  const recent = recentRolls();
  const latest = rolls.value > 0 ? recent[0] : undefined;
  const isCrowded = (latest?.line.rolls.flatMap(({ faces }) => faces).length ?? 0) > 4;
  return (
    <Dialog title="Dice" topic="Dice">
      <div class="tray-result" role="status" data-many={isCrowded || undefined}>
        {latest ? (
          <>
            <span class="hint">{latest.notation}</span>
            <b class="numeral">{figure(latest.total)}</b>
            <Handfuls key={rolls.value} {...latest} />
          </>
        ) : (
          <span class="hint">Tap a die, or type a roll.</span>
        )}
      </div>
      {latest ? (
        <SpreadChart {...latest} />
      ) : (
        <p class="spread-chart hint">The chance of each total will be drawn here.</p>
      )}
      <div class="columns tray-dice">
        {[...new Set([...first, ...DICE])].map((dice) => (
          <DiceButton key={dice} dice={dice} roll={roll} />
        ))}
      </div>
      <Form onSubmit={() => roll(entered.value)}>
        <Input
          label="Dice to roll"
          field={entered}
          placeholder="2d6+3, 4d6dl1, 1d6×100"
          hint={notationHint(entered.text.value)}
          hideLabel
        >
          <Button kind="primary">Roll</Button>
        </Input>
      </Form>
      {owner && <RollTools {...owner} roll={latest} rollHere={roll} />}
      <div class="tray-recent">
        {recent.length === 0 && <p class="hint">Recent rolls will be here. Tap one to roll it again.</p>}
        <ul aria-label="Recent rolls">
          {recent.map((each, place) => (
            <ListRow key={place} name={each.line.text} onClick={() => roll(each.notation)}>
              <Handfuls {...each} />
            </ListRow>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
