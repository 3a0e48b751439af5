import { planResistance, resistanceOf } from "../../../rules/aq/combat/resistance.ts";
import {
  combatantIn,
  type HitPrompt,
  type ResistPrompt,
  type Scene,
} from "../../../rules/aq/combat/scene.ts";
import { nameOf } from "../../../rules/aq/combat/voice.ts";
import { figure } from "../../../rules/words.ts";
import { Button } from "../../controls/Button.tsx";
import type { Field } from "../../forms/field.ts";
import { Input } from "../../forms/Input.tsx";
import { describeOdds } from "../describe.ts";
import { ModifierInput, StressSwitch, type TermFields, termsFrom } from "../RollTerms.tsx";
import type { AqSession } from "../session.ts";
import { type Question, rolledQuestion } from "./question.tsx";

const othersWaiting = ({ prompts }: Scene): string =>
  prompts.length > 1 ? ` ${prompts.length - 1} more to come.` : "";

export const hitQuestion = ({ state, play }: AqSession, { id, total, hit }: HitPrompt): Question => ({
  view: (
    <div class="stack prompt">
      <p>
        Does {figure(total)} hit {nameOf(combatantIn(state, hit.target))}?{othersWaiting(state)}
      </p>
      <div class="row spread">
        <Button onClick={() => play({ type: "confirmHit", id, hit: true })}>It hits</Button>
        <Button onClick={() => play({ type: "confirmHit", id, hit: false })}>It misses</Button>
      </div>
    </div>
  ),
});

export function ownResistance(session: AqSession, prompt: ResistPrompt, fields: TermFields): Question {
  const { state, play } = session;
  const { stat } = resistanceOf(prompt);
  const terms = termsFrom(session, stat, fields);
  return rolledQuestion(
    "Roll to resist",
    describeOdds(planResistance(state, prompt, terms)),
    () => play({ type: "resist", id: prompt.id, ...terms }),
    <>
      <p>
        <b>{prompt.harm.name}</b>: resist with {stat}.{othersWaiting(state)}
      </p>
      <StressSwitch session={session} stat={stat} choice={fields.stress} />
      <ModifierInput field={fields.modifier} />
    </>,
  );
}

export function theirResistance(
  { state, play }: AqSession,
  prompt: ResistPrompt,
  { modifier, theirStat }: TermFields & { theirStat: Field<number> },
): Question {
  const { id, harm, victim } = prompt;
  const { stat } = resistanceOf(prompt);
  const terms = { modifier: modifier.value, given: theirStat.value };
  return rolledQuestion(
    "Roll their resistance",
    theirStat.parsed.ok ? describeOdds(planResistance(state, prompt, terms)) : `Ask the GM for their ${stat}`,
    () => play({ type: "resist", id, ...terms }),
    <>
      <p>
        <b>{harm.name}</b> on {nameOf(combatantIn(state, victim))}.{othersWaiting(state)}
      </p>
      <div class="row prompt-line">
        <Input label={`Their ${stat}`} field={theirStat} beside />
        <ModifierInput field={modifier} />
      </div>
      <div class="row spread">
        <Button onClick={() => play({ type: "resist", id, resisted: true })}>They resist</Button>
        <Button onClick={() => play({ type: "resist", id, resisted: false })}>They fail</Button>
      </div>
    </>,
  );
}
