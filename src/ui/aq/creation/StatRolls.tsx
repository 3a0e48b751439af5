import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { rollStats } from "../../../rules/aq/character/creation.ts";
import { AQ_LIMITS } from "../../../rules/aq/core/limits.ts";
import { STATS, type Stat } from "../../../rules/aq/core/stats.ts";
import type { Roll } from "../../../rules/dice/roll.ts";
import { rollAside } from "../../../rules/narrator.ts";
import { recordOf } from "../../../rules/records.ts";
import { Button } from "../../controls/Button.tsx";
import { Card } from "../../controls/Card.tsx";
import { Handful } from "../../dice/Dice.tsx";
import { bound, Select } from "../../forms/choices.tsx";
import { type Field, numberField } from "../../forms/field.ts";
import { Input } from "../../forms/Input.tsx";
import { STAT_OPTIONS } from "../options.ts";

export interface StatDraft {
  rolled: Record<Stat, number>;
  spare: number;
  /** One for each stat, then the spare. */
  rolls: Roll[];
  fields: Record<Stat, Field<number>>;
  replaced: Stat | undefined;
}

export function rolledStats(): StatDraft {
  const { value, rolls } = rollAside(rollStats);
  const fields = recordOf(STATS, (stat) => numberField(value.stats[stat], { ...AQ_LIMITS.stat, min: 1 }));
  return { rolled: value.stats, spare: value.spare, rolls, fields, replaced: undefined };
}

export function StatRolls({ draft }: { draft: Signal<StatDraft> }): VNode {
  const { rolled, spare, rolls, fields, replaced } = draft.value;
  function replace(stat: Stat | undefined): void {
    if (replaced) fields[replaced].set(rolled[replaced]);
    if (stat) fields[stat].set(spare);
    draft.value = { ...draft.value, replaced: stat };
  }
  const dice = (roll: Roll | undefined): VNode => (
    <span class="rolled">{roll && <Handful roll={roll} />}</span>
  );
  return (
    <Card title="Stats">
      <div class="columns stats">
        {STATS.map((stat, place) => (
          <Input
            key={stat}
            label={stat}
            field={fields[stat]}
            hint={dice(fields[stat].value === rolled[stat] ? rolls[place] : undefined)}
          />
        ))}
      </div>
      <div class="row spare">
        <div class="grow">
          <Select
            label={`The spare roll of ${spare} replaces`}
            choice={bound(replaced, replace)}
            options={[[undefined, "Nothing"], ...STAT_OPTIONS]}
          />
        </div>
        {dice(rolls.at(-1))}
      </div>
      <Button
        kind="quiet"
        icon="dice"
        caption="Or type your own rolls over these"
        onClick={() => (draft.value = rolledStats())}
      >
        Roll again
      </Button>
    </Card>
  );
}
