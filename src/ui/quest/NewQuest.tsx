import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { packOf } from "../../rules/pack/item.ts";
import { describeScores, newQuest, type PaperCopy, startingProgress } from "../../rules/quest/attempts.ts";
import { PROTEUS_11 } from "../../rules/quest/rule-set.ts";
import { Block } from "../controls/Block.tsx";
import { Button } from "../controls/Button.tsx";
import { Handful } from "../dice/Dice.tsx";
import { bound, Select, Switch } from "../forms/choices.tsx";
import { useDraft } from "../forms/draft.ts";
import { Input } from "../forms/Input.tsx";
import { Creation, useStart } from "../sheet/Creation.tsx";
import { openLayer } from "../shell/navigation.ts";
import { followShelf, newQuestFields, rollFor, type ScoreFields } from "./new-quest-fields.ts";
import { RuleSets } from "./rule-sets/RuleSets.tsx";
import { ruleSets } from "./rule-sets/rule-sets.ts";

export function NewQuest(): VNode {
  const draft = useDraft("new Quest Sheet", newQuestFields);
  const start = useStart(draft);
  const { fields } = draft;
  const { name, isCopy, meals, section, items, secrets } = fields;
  const { id, rules, scores: rolled } = fields.rolled.value;
  const scores = rules.scores.map((rule, index) => {
    const score = fields.scores[index] as ScoreFields;
    return { ...score, rule, dice: score.initial.value === rolled[index]?.value ? rolled[index].rolls : [] };
  });
  const books = ruleSets();
  const choose = (id: string): void =>
    rollFor(fields, id, books.find((each) => each.id === id)?.value ?? PROTEUS_11);
  const deleted = useSignal<string | undefined>();
  useLayoutEffect(() => {
    deleted.value = followShelf(fields) ?? deleted.peek();
  });

  function begin(): Promise<void> {
    const copied = isCopy.value;
    const paper: PaperCopy = {
      currents: scores.map(({ current }) => current.value),
      meals: meals.value,
      pack: packOf(items.value),
      secrets: secrets.value,
      section: section.value,
    };
    const initials = scores.map(({ initial }) => initial.value);
    const progress = startingProgress(rules, initials, copied ? paper : undefined);
    const described = describeScores(
      rules,
      progress.scores.map(({ current }) => current),
    );
    const opening = {
      text: `You ${copied ? "carry on" : "set out"} with ${described}.`,
      rolls: copied ? [] : scores.flatMap(({ dice }) => dice),
    };
    return start({ game: "quest", name: name.value, opening, ...newQuest(rules, progress) });
  }

  return (
    <Creation title="New Quest Sheet" draft={draft} onStart={begin}>
      <Block title="The book">
        <Input label="Name" field={name} />
        <Select
          label="Rule set"
          choice={bound(id, choose)}
          options={books.map(({ id, value }) => [id, value.name])}
        />
        {deleted.value && id === PROTEUS_11.name && (
          <p class="warning" role="alert">
            {deleted.value} has been deleted, so this is {rules.name} again.
          </p>
        )}
        <Button
          kind="quiet"
          onClick={() => openLayer(<RuleSets onSaved={(id, rules) => rollFor(fields, id, rules)} />)}
        >
          Describe another book
        </Button>
      </Block>
      <Block title="Initial scores" topic="Scores">
        <div class="columns quarters">
          {scores.map((score) => (
            <Input
              key={score.initial}
              label={score.rule.name}
              field={score.initial}
              hint={
                <span class="rolled">
                  {score.dice.map((roll) => (
                    <Handful key={roll} roll={roll} />
                  ))}
                  <small>{score.rule.start}</small>
                </span>
              }
            />
          ))}
        </div>
        <Button
          kind="quiet"
          icon="dice"
          caption="Or type your own rolls over these"
          onClick={() => choose(id)}
        >
          Roll again
        </Button>
      </Block>
      <div class="stack">
        <Switch label="Copy in a game in progress" hint="From a paper sheet" choice={isCopy} />
        {isCopy.value && (
          <>
            <div class="columns">
              {scores.map(({ rule, current }) => (
                <Input key={current} label={`${rule.name} now`} field={current} />
              ))}
              <Input label="Meals left" field={meals} />
              <Input label="Section" field={section} />
            </div>
            <Input label="Items, one to a line" field={items} lines={3} />
            <Input label="Secrets, one to a line" field={secrets} lines={3} />
          </>
        )}
      </div>
    </Creation>
  );
}
