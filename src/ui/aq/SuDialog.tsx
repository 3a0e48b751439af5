import { type VNode } from "preact";
import { AQ_LIMITS } from "../../rules/aq/core/limits.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { More } from "../controls/More.tsx";
import { useFields } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";
import { Amounts, Correction } from "../sheet/Amounts.tsx";
import { poolDraft } from "./pool-draft.ts";
import { type AqProps, characterOf } from "./session.ts";

export default function SuDialog({ session }: AqProps): VNode {
  const character = characterOf(session);
  const { su, placeholders } = character;
  const { current, max, pool } = useFields(() => poolDraft(character, "su", AQ_LIMITS.points));
  return (
    <Dialog title={`SU ${su.current} of ${su.max}`} topic="The character">
      <p class="hint">Spell energy. Each spell that you cast takes some.</p>
      <Amounts
        max={AQ_LIMITS.amount.max}
        verbs={["Spend", "Regain"]}
        apply={(by) => session.play({ type: "adjustSu", by })}
      />
      <More title="Correct SU or its maximum" open={placeholders.includes("su") || su.max === 0}>
        <Correction apply={() => session.play({ type: "correctSu", su: pool() })}>
          <Input label="Maximum SU" field={max} />
          <Input label="Current SU" field={current} />
        </Correction>
      </More>
    </Dialog>
  );
}
