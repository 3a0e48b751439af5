import { type Signal, signal } from "@preact/signals";
import { type VNode } from "preact";
import { rollStats } from "../../../../rules/aq/character/creation.ts";
import { AQ_LIMITS } from "../../../../rules/aq/core/limits.ts";
import { STAT_NAMES, STATS, type Stat } from "../../../../rules/aq/core/stats.ts";
import { type Roll } from "../../../../rules/dice/roll.ts";
import { rollAside } from "../../../../rules/narrator.ts";
import { recordOf } from "../../../../rules/records.ts";
import { Block } from "../../../kit/controls/Block.tsx";
import { Button } from "../../../kit/controls/Button.tsx";
import { Handful } from "../../../kit/dice/Dice.tsx";
import { bound, Select } from "../../../kit/forms/choices.tsx";
import { type Field } from "../../../kit/forms/field.ts";
import { figureField } from "../../../kit/forms/figures.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { STAT_OPTIONS } from "../combat/options.ts";

export interface StatDraft {
  /** Its rolls are one for each stat, then the spare. */
  thrown: Signal<{ value: ReturnType<typeof rollStats>; rolls: Roll[] }>;
  /** The stat that the spare roll stands in for, and whatever the player had typed there. */
  swap: Signal<{ stat?: Stat; displaced?: string }>;
  fields: Record<Stat, Field<number>>;
}

/** A card that is being copied in has its own stats, so no roll stands in for one that is not yet typed. */
export function statDraft(isCopy: Signal<boolean>): StatDraft {
  const thrown: StatDraft["thrown"] = signal(rollAside(rollStats));
  const swap: StatDraft["swap"] = signal({});
  const shown = (stat: Stat): number | undefined =>
    isCopy.value
      ? undefined
      : swap.value.stat === stat
        ? thrown.value.value.spare
        : thrown.value.value.stats[stat];
  return {
    thrown,
    swap,
    fields: recordOf(STATS, (stat) => figureField(() => shown(stat), { ...AQ_LIMITS.stat, min: 1 })),
  };
}

export function StatRolls({
  draft: { thrown, swap, fields },
  isCopy,
}: {
  draft: StatDraft;
  isCopy: boolean;
}): VNode {
  const {
    value: { stats: rolled, spare },
    rolls,
  } = thrown.value;
  const { stat: replaced, displaced } = swap.value;
  function replace(stat: Stat | undefined): void {
    if (replaced) fields[replaced].set(fields[replaced].entered.value ?? displaced);
    swap.value = { stat, displaced: stat && fields[stat].entered.value };
    if (stat) fields[stat].set();
  }
  function rollAgain(): void {
    thrown.value = rollAside(rollStats);
    swap.value = {};
    for (const stat of STATS) fields[stat].set();
  }
  const dice = (roll: Roll | undefined, name?: string): VNode => (
    <span class="rolled">
      {name && <small>{name}</small>}
      {roll && !isCopy && <Handful roll={roll} />}
    </span>
  );
  return (
    <Block title="Stats">
      <div class="columns stat-fields">
        {STATS.map((stat, place) => (
          <Input
            key={stat}
            label={stat}
            field={fields[stat]}
            hint={dice(fields[stat].value === rolled[stat] ? rolls[place] : undefined, STAT_NAMES[stat])}
          />
        ))}
      </div>
      {!isCopy && (
        <>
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
          <Button kind="quiet" icon="dice" caption="Or type your own totals over these" onClick={rollAgain}>
            Roll again
          </Button>
        </>
      )}
    </Block>
  );
}
