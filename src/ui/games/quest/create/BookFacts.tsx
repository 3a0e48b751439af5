import { type VNode } from "preact";
import { type Ask } from "../../../../rules/quest/books/book.ts";
import { type RuleSet } from "../../../../rules/quest/rule-set.ts";
import { Block } from "../../../kit/controls/Block.tsx";
import { bound, Select } from "../../../kit/forms/choices.tsx";
import { type AnyField } from "../../../kit/forms/Form.tsx";
import { Input } from "../../../kit/forms/Input.tsx";

export const BookNotes = ({ rules: { notes = [] } }: { rules: RuleSet }): VNode[] =>
  notes.map((note) => (
    <p key={note} class="hint">
      {note}
    </p>
  ));

/** What no source says of a book. It is for the player to copy in, since Satchel does not guess. */
export const Asks = ({ asks, answers }: { asks: Ask[]; answers: AnyField[] }): VNode => (
  <Block title="Look in your book" topic="Other books">
    <p class="hint">Satchel does not know these. Fill them in now, or later in the sheet’s options.</p>
    <div class="columns adding">
      {asks.map(({ label, answer, usual }, place) => {
        const field = answers[place] as AnyField;
        return Array.isArray(answer) ? (
          <Select
            key={label}
            label={label}
            choice={bound(Number(field.text.value), (next) => field.set(next))}
            options={answer.map(([words], each) => [each, words])}
          />
        ) : (
          <Input
            key={label}
            label={label}
            field={field}
            placeholder={usual ?? (answer === "dice" ? "Such as 1d6+6" : "Not known")}
            keys={answer === "number" ? "numeric" : undefined}
          />
        );
      })}
    </div>
  </Block>
);
