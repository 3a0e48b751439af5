import { signal } from "@preact/signals";
import { type VNode } from "preact";
import { GEAR_ALONE } from "../../../../rules/aq/character/vocabulary.ts";
import { describeGift, type GiftPart } from "../../../../rules/aq/combat/gifts.ts";
import { POISONS } from "../../../../rules/aq/content/poisons.ts";
import { type Who } from "../../../../rules/aq/core/effect.ts";
import { type Harm } from "../../../../rules/aq/core/harm.ts";
import { AQ_LIMITS } from "../../../../rules/aq/core/limits.ts";
import { STYLES, type Style } from "../../../../rules/aq/core/styles.ts";
import { type Entry, MONEY } from "../../../../rules/pack/entries.ts";
import { openSend } from "../../../features/transfer/open.tsx";
import { ListRow } from "../../../kit/controls/ListRow.tsx";
import { More } from "../../../kit/controls/More.tsx";
import { type Option, Segments, Select } from "../../../kit/forms/choices.tsx";
import { FormDialog } from "../../../kit/forms/Form.tsx";
import { numberField, useFields } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { EntriesInput, entriesField, entriesIn } from "../../../sheet/pack/Entries.tsx";
import { PriceInput, priceField } from "../../../sheet/pack/money.tsx";
import { styleOptions } from "../../aq/combat/options.ts";
import { type TableProps } from "../session.ts";
import { handingOf } from "./handing.ts";

const KINDS = [
  ["damage", "Damage"],
  ["poison", "Poison"],
  ["item", "Item"],
  ["cents", "Money"],
  ["experience", "Experience"],
] as const;

/** How damage arrives, which decides the shields that meet it. */
const ARRIVALS: Option<Style | "magic" | null>[] = [
  ...styleOptions(STYLES),
  ["magic", "Magic"],
  [null, "Something else, such as a fall"],
];

const MOST_LISTED = 20;

const giftOf = (entry: Entry): GiftPart =>
  "item" in entry
    ? { kind: "item", item: entry.item }
    : { kind: entry.score === MONEY ? "cents" : "experience", amount: Number(entry.by) };

export function HandOver({ session, to: first }: TableProps & { to?: number }): VNode {
  const { state, play } = session;
  const { to, kind, damage, arrival, su, poison, item, money, points } = useFields(() => ({
    to: signal(first ?? null),
    kind: signal<(typeof KINDS)[number][0]>("damage"),
    damage: numberField(null, AQ_LIMITS.amount),
    arrival: signal<(typeof ARRIVALS)[number][0]>("hand"),
    su: numberField(null, AQ_LIMITS.points),
    poison: signal(POISONS[0] as Harm),
    item: entriesField(() => GEAR_ALONE, { isRequired: true }),
    money: priceField(undefined).unless((cents) => !cents && "Enter an amount."),
    points: numberField(null, { ...AQ_LIMITS.wealth, min: 1 }),
  }));

  function giftPart(): GiftPart {
    if (kind.value === "poison") return { kind: "poison", harm: poison.value };
    if (kind.value === "cents" || kind.value === "experience")
      return { kind: kind.value, amount: (kind.value === "cents" ? money : points).value ?? 0 };
    return {
      kind: "damage",
      damage: damage.value,
      ...(arrival.value === "magic" ? { style: null, su: su.value } : { style: arrival.value, su: null }),
    };
  }

  async function hand(): Promise<boolean> {
    const parts = kind.value === "item" ? entriesIn(item).map(giftOf) : [giftPart()];
    const isGiven = await play({ type: "give", to: to.value, parts });
    if (isGiven) openSend(handingOf(session, state.results.slice(-parts.length)));
    return isGiven;
  }

  const handed = state.results.filter(({ handed }) => handed);
  const nameOfTo = (who: Who): string => state.party.find(({ id }) => id === who)?.name ?? "Everyone";
  return (
    <FormDialog title="Hand over" topic="The GM’s table" action="Show the code" onSubmit={hand}>
      <Select
        label="To"
        choice={to}
        options={[null, ...state.party.map(({ id }) => id)].map((who) => [who, nameOfTo(who)])}
      />
      <Segments label="What" choice={kind} options={KINDS} />
      {kind.value === "damage" && (
        <div class="columns">
          <Input label="Damage before shields" field={damage} />
          <Select label="From" choice={arrival} options={ARRIVALS} />
          {arrival.value === "magic" && <Input label="Its strength in SU" field={su} />}
        </div>
      )}
      {kind.value === "poison" && (
        <Select label="Which poison" choice={poison} options={POISONS.map((each) => [each, each.name])} />
      )}
      {kind.value === "item" && (
        <EntriesInput label="Which item" field={item} placeholder="Pearl, 6 bullets, $2" />
      )}
      {kind.value === "cents" && <PriceInput label="Money each" field={money} />}
      {kind.value === "experience" && <Input label="Experience each" field={points} />}
      {handed.length > 0 && (
        <More title="Show an earlier code again">
          <ul>
            {handed
              .slice(-MOST_LISTED)
              .reverse()
              .map((gift) => (
                <ListRow
                  key={gift.id}
                  name={describeGift(gift.what)}
                  detail={nameOfTo(gift.to)}
                  onClick={() => openSend(handingOf(session, [gift]))}
                />
              ))}
          </ul>
        </More>
      )}
    </FormDialog>
  );
}
