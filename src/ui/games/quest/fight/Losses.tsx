import { type VNode } from "preact";
import { parseWholeNumber } from "../../../../rules/parse.ts";
import { understood } from "../../../../rules/parsed.ts";
import { KILLED, type Loss } from "../../../../rules/quest/fight/losses.ts";
import { QUEST_LIMITS } from "../../../../rules/quest/rule-set.ts";
import { type Fight } from "../../../../rules/quest/state.ts";
import { plainKeys, signed } from "../../../../rules/words.ts";
import { Button } from "../../../kit/controls/Button.tsx";
import { Handful } from "../../../kit/dice/Dice.tsx";
import { useDraft } from "../../../kit/forms/draft.ts";
import { type AnyField, Form } from "../../../kit/forms/Form.tsx";
import { Field } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { type QuestProps } from "../session.ts";
import { FIGHT_FORM } from "./FightFields.tsx";

const lossField = (): Field<Loss> =>
  new Field<Loss>("", 0, (text) =>
    plainKeys(text).toUpperCase() === KILLED
      ? understood(KILLED)
      : parseWholeNumber(text, QUEST_LIMITS.damage),
  );

const LossInput = ({ label, field }: { label: string; field: AnyField }): VNode => (
  <Input label={label} field={field} keys="numeric">
    <Button label={`${label} everything`} onClick={() => field.set(KILLED)}>
      {KILLED}
    </Button>
  </Input>
);

/** The two figures that the player reads from the book's table. */
export function Losses({
  session,
  lookup: { ratio, pick, evading },
}: QuestProps & { lookup: NonNullable<Fight["lookup"]> }): VNode {
  const draft = useDraft(`losses ${session.head.id} ${session.state.fight?.rounds} ${pick}`, () => ({
    theirs: lossField(),
    yours: lossField(),
  }));
  const { theirs, yours } = draft.fields;
  async function take(): Promise<void> {
    if (await session.play({ type: "takeLosses", theirs: theirs.value, yours: yours.value })) draft.finish();
  }
  return (
    <Form id={FIGHT_FORM} onSubmit={take}>
      <div class="beat">
        <div class="beat-lead">
          <Handful roll={{ sides: 10, faces: [pick || 10], kind: "pick" }} />
        </div>
        <div class="beat-words">
          <b class="verdict">{`Ratio ${signed(ratio)}, pick ${pick}`}</b>
          <p class="hint">Look these up in the book’s table. {KILLED} is an outright kill.</p>
        </div>
      </div>
      <div class="columns">
        {!evading && <LossInput label="Enemy loses" field={theirs} />}
        <LossInput label="You lose" field={yours} />
      </div>
    </Form>
  );
}
