import { type VNode } from "preact";
import { AQ_LIMITS } from "../../../../../rules/aq/core/limits.ts";
import { Button } from "../../../../kit/controls/Button.tsx";
import { FormDialog } from "../../../../kit/forms/Form.tsx";
import { numberField, useFields } from "../../../../kit/forms/field.ts";
import { Input } from "../../../../kit/forms/Input.tsx";
import { useFinish } from "../../../../kit/layers/Dialog.tsx";
import { type CombatProps } from "../props.ts";
import { ModifierInput, StressSwitch, termFields, termsFrom } from "../RollTerms.tsx";
import { type RolledQuestion } from "./question.ts";

/** An open question's roll, with whatever the GM or the player has to add to it. */
export function TermsDialog({
  session,
  question,
}: CombatProps<unknown> & { question: RolledQuestion<unknown> }): VNode {
  const finish = useFinish();
  const { text, action, odds, move, stressing, theirs } = question;
  const { given, ...fields } = useFields(() => ({
    ...termFields(),
    given: numberField(theirs?.known ?? null, AQ_LIMITS.stat),
  }));
  const terms = { ...termsFrom(session, stressing ?? false, fields), given: theirs && given.value };
  return (
    <FormDialog
      title={text}
      action={action}
      caption={theirs && !given.parsed.ok ? `Enter their ${theirs.stat}` : odds(terms)}
      onSubmit={() => session.play(move(terms))}
    >
      {theirs && (
        <>
          <div class="row spread">
            <Button onClick={() => finish(session.play(theirs.ruled(true)))}>They resist</Button>
            <Button onClick={() => finish(session.play(theirs.ruled(false)))}>They fail</Button>
          </div>
          <p class="hint">Take the word of whoever rolled it, or roll it here.</p>
          <Input label={`Their ${theirs.stat}`} field={given} beside />
        </>
      )}
      {stressing && <StressSwitch session={session} stat={stressing} choice={fields.stress} />}
      <ModifierInput field={fields.modifier} />
    </FormDialog>
  );
}
