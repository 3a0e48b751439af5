import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { canBeJob, describeStudy, JOB_RANK, wages } from "../../rules/aq/character/downtime.ts";
import type { AqMove } from "../../rules/aq/character/moves.ts";
import { AQ_LIMITS } from "../../rules/aq/core/limits.ts";
import { counted } from "../../rules/words.ts";
import { named, Segments, Select } from "../forms/choices.tsx";
import { FormDialog } from "../forms/Form.tsx";
import { modifierField, numberField, useFields } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";
import { ModifierInput } from "./RollTerms.tsx";
import type { AqProps } from "./session.ts";
import { characterOf } from "./session.ts";

export function DowntimeDialog({ session }: AqProps): VNode {
  const jobs = characterOf(session).skills.filter(canBeJob);
  const { way, jobName, span, modifier } = useFields(() => ({
    way: signal<"work" | "study" | "rest">(jobs.length > 0 ? "work" : "study"),
    jobName: signal(jobs[0]?.name ?? ""),
    span: numberField(1, AQ_LIMITS.span),
    modifier: modifierField(),
  }));
  const job = jobs.find(({ name }) => name === jobName.value);
  const plans: Record<typeof way.value, { unit: string; action: string; gives: string; move: AqMove }> = {
    work: {
      unit: "Weeks",
      action: "Work",
      gives: job
        ? `Your keep and ${counted(wages(job, span.value), "cent")}`
        : `Needs a skill of rank ${JOB_RANK}`,
      move: { type: "work", skill: jobName.value, weeks: span.value },
    },
    study: {
      unit: "Months",
      action: "Study",
      gives: describeStudy(span.value, modifier.value),
      move: { type: "study", months: span.value, modifier: modifier.value },
    },
    rest: {
      unit: "Days",
      action: "Rest",
      gives: "Drained stats regain 1 a day",
      move: { type: "rest", days: span.value },
    },
  };
  const { unit, action, gives, move } = plans[way.value];
  return (
    <FormDialog
      title="Between adventures"
      topic="Between adventures"
      action={action}
      caption={gives}
      blocked={way.value === "work" && !job}
      onSubmit={() => session.play(move)}
    >
      <Segments label="How you spend the time" choice={way} options={named(["work", "study", "rest"])} />
      {way.value === "work" && job && (
        <Select
          label="Job"
          choice={jobName}
          options={jobs.map(({ name, rank }) => [name, `${name} ${rank}`])}
        />
      )}
      {way.value === "study" && <ModifierInput field={modifier} />}
      <Input label={unit} field={span} stepped beside />
    </FormDialog>
  );
}
