import { type VNode } from "preact";
import { STYLE_TERMS, STYLES, type Style } from "../../../../rules/aq/core/styles.ts";
import { type Field } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";

/** A modifier and a defence value for each style, for the character and for creatures. */
export const StyleFields = ({
  modifiers,
  defences,
}: Record<"modifiers" | "defences", Record<Style, Field<number> | Field<number | null>>>): VNode => (
  <>
    <p class="hint">
      Hand to hand, missiles, guns and grappling each have a modifier, which adds to a d20 to hit, and a
      defence value, which that must reach.
    </p>
    {STYLES.map((style) => (
      <div key={style} class="columns style-pair">
        <Input label={STYLE_TERMS[style].modifier} field={modifiers[style]} />
        <Input
          label={STYLE_TERMS[style].defence}
          field={defences[style]}
          placeholder={defences[style].mayBeBlank ? "Not known" : undefined}
        />
      </div>
    ))}
  </>
);
