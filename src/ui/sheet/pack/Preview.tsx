import { useSignal, useSignalEffect } from "@preact/signals";
import { type VNode } from "preact";
import { useRef } from "preact/hooks";
import { describeFacts } from "../../../rules/pack/describe.ts";
import { describeEntry, type Entry, itemsIn } from "../../../rules/pack/entries.ts";
import { type ItemFacts, isBare } from "../../../rules/pack/item.ts";
import { Words } from "../../../rules/pack/line/english/tokens.ts";
import { type Choice, inQuotes, LEFT_OUT } from "../../../rules/pack/line/reading.ts";
import { type Phrase } from "../../../rules/pack/line/sentences/sentence.ts";
import { isFood, type Vocabulary } from "../../../rules/pack/line/vocabulary.ts";
import { type Parsed, understood } from "../../../rules/parsed.ts";
import { type NameOf } from "../../../rules/shapes/shape.ts";
import { capitalised, figure, joined } from "../../../rules/words.ts";
import { Button } from "../../kit/controls/Button.tsx";
import { Icon } from "../../kit/controls/Icon.tsx";
import { type EntriesField } from "./entries-field.ts";
import { reader } from "./reader.ts";

/* What a line was read as, part by part. A tap on a choice rewrites that part's words. */

export interface PreviewProps {
  field: EntriesField;
  nameOf: NameOf;
  /** What the move for these entries would say, or why it would be refused. */
  foresee?(entries: Entry[]): Parsed<string[]>;
}

/** Each part that is foreseen plays all those before it again. */
const MOST_FORESEEN = 12;

function factsOf(item: ItemFacts, nameOf: NameOf, vocabulary: Vocabulary): string {
  const { weapon } = item as { weapon?: { damage: string; style: string } };
  const held = isBare(item) && vocabulary.held.find(({ name }) => name === item.name);
  if (isFood(vocabulary, item)) return "Food";
  return joined([
    !(held || item).group && (vocabulary.headings?.[0]?.isOffered ? vocabulary.headings[0].label : "Pack"),
    weapon && `${weapon.style === "gun" ? "gun" : `${weapon.style} weapon`}, ${weapon.damage}`,
    describeFacts(held || item, nameOf),
    held && `you have ${figure(held.count)}`,
  ]);
}

function detailOf(
  phrases: Phrase[],
  place: number,
  { field, nameOf, foresee }: PreviewProps,
): Parsed<string> {
  const { entries } = phrases[place] as Phrase;
  const gained = itemsIn(entries).filter(({ count }) => count > 0);
  const facts = gained.map((item) => factsOf(item, nameOf, field.vocabulary()));
  if (!foresee || gained.length === entries.length || phrases.length > MOST_FORESEEN)
    return understood(joined(facts));
  const [before, after, whole] = [place, place + 1, phrases.length].map((end) =>
    foresee(phrases.slice(0, end).flatMap((phrase) => phrase.entries)),
  );
  if (!before?.ok || !after) return understood(joined(facts));
  if (!after.ok) return after;
  // A later part can change what an earlier one leads to.
  const isItsOwn = (line: string): boolean =>
    !before.value.includes(line) && (!whole?.ok || whole.value.includes(line));
  return understood(joined([...facts, after.value.filter(isItsOwn).join(" ")]));
}

const Choices = ({ choices, choose }: { choices: Choice[]; choose(choice: Choice): void }): VNode | null =>
  choices.length > 0 ? (
    <div class="row">
      {choices.map((choice) => (
        <Button key={choice.label} kind="pill" pressed={choice.isChosen} onClick={() => choose(choice)}>
          <bdi>{choice.label}</bdi>
        </Button>
      ))}
    </div>
  ) : null;

export function Preview(props: PreviewProps): VNode | null {
  const { field } = props;
  const opened = useSignal<number | undefined>();
  const list = useRef<HTMLUListElement>(null);
  // With the keyboard up, the question that holds the line back may be out of sight.
  useSignalEffect(() => {
    if (field.error.value) list.current?.querySelector("fieldset")?.scrollIntoView({ block: "nearest" });
  });
  const [read, text] = [field.read(), field.text.value];
  if (!read.ok) return field.error.value ? null : <p class="hint">{read.message}</p>;

  const rewriting = (from: number, to: number) => (choice: Choice) => {
    field.answers.push(choice);
    field.set(reader.loaded.value?.rewritten(text, from, to, choice.text, field.vocabulary()) ?? text);
    opened.value = undefined;
  };

  function part({ entries, choices, isAsked, from, to }: Phrase, place: number, phrases: Phrase[]): VNode {
    const [words, choose] = [text.slice(from, to), rewriting(from, to)];
    if (isAsked)
      return (
        <fieldset aria-label={`What is “${words}”?`}>
          <b class="question" aria-hidden="true" dir="auto">{`What is “${words}”?`}</b>
          <Choices choices={choices.filter(field.allows)} choose={choose} />
        </fieldset>
      );
    const [before, isOpen] = [phrases[place - 1], opened.value === from];
    const detail =
      entries.length > 0 ? detailOf(phrases, place, props) : understood("Only the story, so it is left out");
    const title = entries.map(describeEntry).join(", ") || words;
    const whole = before && text.slice(before.from, to);
    const others = choices.filter(({ isHeading, label }) => !isHeading && label !== title);
    return (
      <>
        <button
          type="button"
          class="read-as"
          aria-expanded={isOpen}
          aria-label={`Correct ${title}`}
          onClick={() => (opened.value = isOpen ? undefined : from)}
        >
          <b dir="auto">{title}</b>
          <small class={detail.ok ? "hint" : "warning"}>
            {detail.ok ? capitalised(detail.value.replace(`${title}, `, "")) : detail.message}
          </small>
          <Icon name="edit" />
        </button>
        <Choices choices={choices.filter(({ isHeading }) => isHeading)} choose={choose} />
        {isOpen && <Choices choices={[...others.filter(field.allows), LEFT_OUT]} choose={choose} />}
        {isOpen && whole && !/[\r\n]/.test(whole) && (
          <Choices
            choices={[{ label: "Join to the one above", text: inQuotes(new Words(whole)) }]}
            choose={rewriting(before.from, to)}
          />
        )}
      </>
    );
  }
  return (
    <ul ref={list} class="understood" aria-label="Understood as">
      {read.value.map((phrase, place, phrases) => (
        <li key={phrase.from}>{part(phrase, place, phrases)}</li>
      ))}
    </ul>
  );
}
