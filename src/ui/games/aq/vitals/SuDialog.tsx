import { type VNode } from "preact";
import { AQ_LIMITS } from "../../../../rules/aq/core/limits.ts";
import { More } from "../../../kit/controls/More.tsx";
import { useFields } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { Dialog } from "../../../kit/layers/Dialog.tsx";
import { Amounts, Correction } from "../../../sheet/frame/Amounts.tsx";
import { type AqProps, characterOf } from "../session.ts";
import { poolDraft } from "./pool-draft.ts";

export function SuDialog({ session }: AqProps): VNode {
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
