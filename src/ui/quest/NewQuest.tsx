import { signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Roll } from "../../rules/dice/roll.ts";
import { LIMITS } from "../../rules/limits.ts";
import { rollAside } from "../../rules/narrator.ts";
import {
  describeScores,
  newQuest,
  type PaperCopy,
  rollInitial,
  startingProgress,
  startingRange,
} from "../../rules/quest/attempts.ts";
import { PROTEUS_11, QUEST_LIMITS, type RuleSet, type ScoreRule } from "../../rules/quest/rule-set.ts";
import { Button } from "../controls/Button.tsx";
import { Card } from "../controls/Card.tsx";
import { Handful } from "../dice/Dice.tsx";
import { bound, Select, Switch } from "../forms/choices.tsx";
import {
  type Field,
  linesField,
  numberField,
  optionalCappedField,
  optionalNumberField,
  textField,
  useFields,
} from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";
import { Creation, useStart } from "../sheet/Creation.tsx";
import { openLayer } from "../shell/navigation.ts";
import { RuleSets } from "./rule-sets/RuleSets.tsx";
import { ruleSets } from "./rule-sets/rule-sets.ts";

interface ScoreFields {
  rule: ScoreRule;
  rolled: number;
  rolls: Roll[];
  initial: Field<number>;
  /** Blank is the same as Initial. */
  current: Field<number | null>;
}

interface Draft {
  id: string;
  rules: RuleSet;
  scores: ScoreFields[];
  meals: Field<number>;
}

function rolledDraft(id: string, rules: RuleSet): Draft {
  const scores = rules.scores.map((rule, index) => {
    const { value: rolled, rolls } = rollAside((narrator) => rollInitial(narrator, rule, index));
    const range = startingRange(rule, index);
    const initial = numberField(rolled, range);
    const current = rule.capped
      ? optionalCappedField(range, initial, "Initial")
      : optionalNumberField(null, range);
    return { rule, rolled, rolls, initial, current };
  });
  return { id, rules, scores, meals: numberField(rules.meals.count, LIMITS.count) };
}

const diceOf = ({ rolled, rolls, initial }: ScoreFields): Roll[] => (initial.value === rolled ? rolls : []);

export function NewQuest(): VNode {
  const start = useStart();
  const isCopy = useSignal(false);
  const { draft, name, section, items, secrets } = useFields(() => ({
    draft: signal(rolledDraft(PROTEUS_11.name, PROTEUS_11)),
    name: textField("My quest"),
    section: optionalNumberField(null, QUEST_LIMITS.section),
    items: linesField(),
    secrets: linesField(),
  }));
  const books = ruleSets();
  const choose = (id: string): void => {
    const book = books.find((each) => each.id === id);
    draft.value = book ? rolledDraft(id, book.value) : rolledDraft(PROTEUS_11.name, PROTEUS_11);
  };
  const { id, rules, scores, meals } = draft.value;

  function begin(): Promise<void> {
    const copied = isCopy.value;
    const paper: PaperCopy = {
      currents: scores.map(({ current }) => current.value),
      meals: meals.value,
      items: items.value,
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
      rolls: copied ? [] : scores.flatMap(diceOf),
    };
    return start({ game: "quest", name: name.value, opening, ...newQuest(rules, progress) });
  }

  return (
    <Creation title="New Quest Sheet" onStart={begin}>
      <Card title="The book">
        <Input label="Name" field={name} />
        <Select
          label="Rule set"
          choice={bound(id, choose)}
          options={books.map(({ id, value }) => [id, value.name])}
        />
        <Button
          kind="quiet"
          onClick={() =>
            openLayer(<RuleSets onSaved={(id, rules) => (draft.value = rolledDraft(id, rules))} />)
          }
        >
          Describe another book
        </Button>
      </Card>
      <Card title="Initial scores" topic="Scores">
        <div class="columns quarters">
          {scores.map((score) => (
            <Input
              key={score}
              label={score.rule.name}
              field={score.initial}
              hint={
                <span class="rolled">
                  {diceOf(score).map((roll) => (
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
      </Card>
      <div class="card stack">
        <Switch label="Copy in a game in progress" hint="From a paper sheet" choice={isCopy} />
        {isCopy.value && (
          <>
            <div class="columns">
              {scores.map(({ rule, initial, current }) => (
                <Input
                  key={current}
                  label={`${rule.name} now`}
                  field={current}
                  placeholder={String(initial.value)}
                />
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
