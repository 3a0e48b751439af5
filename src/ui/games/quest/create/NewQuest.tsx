import { useSignal } from "@preact/signals";
import { type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { hasDice } from "../../../../rules/dice/expression.ts";
import { notationRange, termsOf } from "../../../../rules/dice/notation.ts";
import { sum } from "../../../../rules/dice/roll.ts";
import { attempted } from "../../../../rules/narrator.ts";
import { itemsIn } from "../../../../rules/pack/entries.ts";
import { describeScores, newQuest } from "../../../../rules/quest/attempts.ts";
import { unanswered } from "../../../../rules/quest/books/book.ts";
import { whyNotPicked } from "../../../../rules/quest/choices.ts";
import { type PaperCopy, pickedIn, picksOf, startingProgress } from "../../../../rules/quest/outfit.ts";
import { type RuleSet, type ScoreRule } from "../../../../rules/quest/rule-set.ts";
import { notice } from "../../../../state/notice.ts";
import { shelve } from "../../../../state/shelf.ts";
import { Block } from "../../../kit/controls/Block.tsx";
import { Button } from "../../../kit/controls/Button.tsx";
import { Handful } from "../../../kit/dice/Dice.tsx";
import { bound, Select, Switch } from "../../../kit/forms/choices.tsx";
import { useDraft } from "../../../kit/forms/draft.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { openLayer } from "../../../kit/layers/navigation.ts";
import { Creation, useStart } from "../../../sheet/frame/Creation.tsx";
import { EntriesInput, entriesIn } from "../../../sheet/pack/Entries.tsx";
import { Picker } from "../pack/Picker.tsx";
import { RuleSets } from "../rule-sets/RuleSets.tsx";
import { bookOptions, booksOnOffer, describeStart, LAST_BOOK } from "../rule-sets/rule-sets.ts";
import { Asks, BookNotes } from "./BookFacts.tsx";
import { bookOf, followBook, type NewQuestFields, newQuestFields, rollFor } from "./new-quest-fields.ts";

/** A score may be anything, but one that its dice cannot give is likely to be the bare roll. */
function canStartAt({ table }: RuleSet, { start }: ScoreRule, value: number): boolean {
  const terms = termsOf(start);
  const { min, max } = notationRange(terms);
  // A pick is one less than its d10.
  const picks = table
    ? sum([...start.matchAll(/(\d*)d10(?!\d)/g)].map(([, count]) => Number(count || 1)))
    : 0;
  return !hasDice(terms.expression) || (value >= min - picks && value <= max - picks);
}

export function NewQuest(): VNode {
  const draft = useDraft("new Quest Sheet", newQuestFields);
  const start = useStart(draft);
  const { fields } = draft;
  const { name, isCopy, meals, section, items, secrets, answers } = fields;
  const picked = isCopy.value ? fields.copiedPicks : fields.picked;
  const { id, rules, scores: rolled } = fields.rolled.value;
  const book = bookOf(id);
  const scores = rules.scores.map((rule, index) => {
    const score = fields.scores[index] as NewQuestFields["scores"][number];
    const roll = rolled[index];
    return {
      ...score,
      rule,
      isKnown: Boolean(roll) && rule.name !== book?.typed,
      dice: !isCopy.value && score.initial.value === roll?.value ? roll.rolls : [],
    };
  });
  const initials = scores.map(({ initial }) => initial.value);
  const asks = book?.asks;
  const { choices = [] } = rules;
  const listed = isCopy.value ? itemsIn(entriesIn(items)) : [];
  const deleted = useSignal<string | undefined>();
  const choose = (id: string): void => {
    deleted.value = undefined;
    rollFor(fields, id);
  };
  const answersSoFar = answers.map(({ value }) => value).join();
  useLayoutEffect(() => {
    deleted.value = followBook(fields) ?? deleted.peek();
  }, [answersSoFar, JSON.stringify(book)]);

  async function begin(): Promise<void> {
    const copied = isCopy.value;
    const picks = choices.map((_, place) => picked.value[place] ?? []);
    notice.value = choices
      .map((choice, place) => whyNotPicked(choice, picks[place] ?? [], picksOf(rules, choice, initials)))
      .find(Boolean);
    if (notice.value) return;
    const paper: PaperCopy = {
      currents: scores.map(({ current }) => current.value),
      meals: meals.value,
      entries: entriesIn(items),
      secrets: secrets.value,
      section: section.value,
    };
    const unknown = (
      book
        ? unanswered(
            book,
            answers.map(({ value }) => value),
          )
        : []
    ).map(({ label }) => label);
    // With no dice to go by, later attempts start as this one does.
    const settled = {
      ...rules,
      unknown: unknown.length > 0 ? unknown : rules.unknown,
      scores: scores.map(({ rule, isKnown, initial }) =>
        isKnown ? rule : { ...rule, start: String(initial.value) },
      ) as RuleSet["scores"],
    };
    const progress = attempted(() => startingProgress(settled, initials, picks, copied ? paper : undefined));
    notice.value = progress.ok ? undefined : progress.message;
    if (!progress.ok) return;
    const position = newQuest(settled, progress.value);
    const described = describeScores(
      rules,
      position.state.scores.map(({ current }) => current),
    );
    const opening = {
      text: `You ${copied ? "carry on" : "set out"} with ${described}.`,
      rolls: copied ? [] : scores.flatMap(({ dice }) => dice),
    };
    shelve(...LAST_BOOK, id);
    await start({ game: "quest", name: name.value, opening, ...position });
  }

  return (
    <Creation title="New Quest Sheet" draft={draft} onStart={begin}>
      <Block title="The book">
        <Input label="Name" field={name} />
        <Select label="Rule set" choice={bound(id, choose)} options={bookOptions(booksOnOffer())} />
        {deleted.value && (
          <p class="warning" role="alert">
            {deleted.value} has been deleted, so this is {rules.name} again.
          </p>
        )}
        <Switch label="Copy in a game in progress" hint="From a paper sheet" choice={isCopy} />
        <BookNotes rules={rules} />
        <Button kind="quiet" onClick={() => openLayer(<RuleSets onSaved={choose} />)}>
          Describe another book
        </Button>
      </Block>
      {asks && <Asks asks={asks} answers={answers} />}
      <Block title="Initial scores" topic="Scores">
        <div class="columns narrow">
          {scores.map(({ rule, initial, dice, isKnown }) => (
            <Input
              key={initial}
              label={rule.name}
              field={initial}
              hint={
                <span class="rolled">
                  {dice.map((roll) => (
                    <Handful key={roll} roll={roll} />
                  ))}
                  <small>
                    {isKnown ? `${rule.rises ? "limit " : ""}${describeStart(rules, rule)}` : "from the book"}
                  </small>
                  {isKnown &&
                    !isCopy.value &&
                    initial.parsed.ok &&
                    !canStartAt(rules, rule, initial.value) && (
                      <small class="warning">cannot give {initial.value}</small>
                    )}
                </span>
              }
            />
          ))}
        </div>
        {!isCopy.value && (
          <Button
            kind="quiet"
            icon="dice"
            caption="Or type your own totals over these"
            onClick={() => choose(id)}
          >
            Roll again
          </Button>
        )}
      </Block>
      {choices.map((choice, place) => (
        <Picker
          key={place}
          choice={choice}
          most={picksOf(rules, choice, initials)}
          picked={bound(
            pickedIn(choice, listed).map((count, option) =>
              Math.max(count, picked.value[place]?.[option] ?? 0),
            ),
            (next) =>
              (picked.value = choices.map((_, each) => (each === place ? next : (picked.value[each] ?? [])))),
          )}
        />
      ))}
      {isCopy.value && (
        <Block title="As it stands">
          <div class="columns">
            {scores.map(({ rule, current }) => (
              <Input key={current} label={`${rule.name} now`} field={current} />
            ))}
            <Input label="Meals left" field={meals} />
            <Input label="Section" field={section} />
          </div>
          <EntriesInput label="Items, one to a line" field={items} lines={3} />
          <Input label="Secrets, one to a line" field={secrets} lines={3} />
        </Block>
      )}{" "}
    </Creation>
  );
}
