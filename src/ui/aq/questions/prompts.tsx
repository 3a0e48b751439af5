import type { Character, Prompt, ResistPrompt } from "../../../rules/aq/character.ts";
import { planResistance, resistanceOf } from "../../../rules/aq/harm.ts";
import { findFoe } from "../../../rules/aq/opponents.ts";
import { figure } from "../../../rules/words.ts";
import { Button } from "../../controls/Button.tsx";
import type { Field } from "../../forms/field.ts";
import { Input } from "../../forms/Input.tsx";
import { describeOdds } from "../describe.ts";
import { ModifierInput, StressSwitch, type TermFields, termsFrom } from "../RollTerms.tsx";
import type { AqSession } from "../session.ts";
import { type Question, rolledQuestion } from "./question.tsx";

const othersWaiting = ({ prompts }: Character): string =>
  prompts.length > 1 ? ` ${prompts.length - 1} more to come.` : "";

export function hitQuestion(
  { sheet, play }: AqSession,
  { id, total, strike }: Prompt & { kind: "hit" },
): Question {
  const { state } = sheet.value;
  return {
    view: (
      <div class="stack prompt">
        <p>
          Does {figure(total)} hit {findFoe(state, strike.target)?.name ?? "the target"}?
          {othersWaiting(state)}
        </p>
        <div class="row spread">
          <Button once onClick={() => play({ type: "confirmHit", id, hit: true })}>
            It hits
          </Button>
          <Button once onClick={() => play({ type: "confirmHit", id, hit: false })}>
            It misses
          </Button>
        </div>
      </div>
    ),
  };
}

export function ownResistance(
  { sheet, play }: AqSession,
  prompt: ResistPrompt,
  fields: TermFields,
): Question {
  const { state } = sheet.value;
  const { stat } = resistanceOf(prompt);
  const terms = termsFrom(state, stat, fields);
  return rolledQuestion(
    "Roll to resist",
    describeOdds(planResistance(state, prompt, terms)),
    () => play({ type: "resist", id: prompt.id, ...terms }),
    <>
      <p>
        <b>{prompt.harm.name}</b>: resist with {stat}.{othersWaiting(state)}
      </p>
      <StressSwitch character={state} stat={stat} choice={fields.stress} />
      <ModifierInput field={fields.modifier} />
    </>,
  );
}

export function theirResistance(
  { sheet, play }: AqSession,
  prompt: ResistPrompt,
  { modifier, theirStat }: TermFields & { theirStat: Field<number> },
): Question {
  const { state } = sheet.value;
  const { id, harm, victim } = prompt;
  const { stat } = resistanceOf(prompt);
  const terms = { modifier: modifier.value };
  return rolledQuestion(
    "Roll their resistance",
    theirStat.parsed.ok
      ? describeOdds(planResistance(state, prompt, terms, theirStat.value))
      : `Ask the GM for their ${stat}`,
    () => play({ type: "resist", id, theirStat: theirStat.value, ...terms }),
    <>
      <p>
        <b>{harm.name}</b> on {findFoe(state, victim)?.name ?? "the target"}.{othersWaiting(state)}
      </p>
      <div class="row prompt-line">
        <Input label={`Their ${stat}`} field={theirStat} beside />
        <ModifierInput field={modifier} />
      </div>
      <div class="row spread">
        <Button once onClick={() => play({ type: "resist", id, resisted: true })}>
          They resist
        </Button>
        <Button once onClick={() => play({ type: "resist", id, resisted: false })}>
          They fail
        </Button>
      </div>
    </>,
  );
}
