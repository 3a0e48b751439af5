import { type VNode } from "preact";
import { parseMoney, writeMoney } from "../../../rules/pack/money.ts";
import { type AnyField } from "../../kit/forms/Form.tsx";
import { Field, orBlank } from "../../kit/forms/field.ts";
import { Input } from "../../kit/forms/Input.tsx";

/** Until the player types in it, it shows `follow`. Blank is no price at all. */
export function priceField(
  coin: string | undefined,
  follow: () => number | undefined = () => undefined,
): Field<number | null> {
  const shown = (): string => {
    const amount = follow();
    if (amount === undefined) return "";
    return coin ? String(amount) : writeMoney(amount);
  };
  return new Field(
    shown,
    null,
    orBlank((text) => parseMoney(text, coin)),
  );
}

interface Props {
  label: string;
  field: AnyField;
  coin?: string;
  hint?: string;
  children?: VNode;
}

export const PriceInput = ({ coin, ...input }: Props): VNode => (
  <Input {...input} placeholder={`In ${coin ?? "dollars"}`} keys={coin ? "numeric" : "decimal"} />
);

/** Without a `count`, it is for several kinds of thing. */
export function CostInput({ count, ...input }: Omit<Props, "label"> & { count?: number }): VNode {
  const all = count === undefined ? "Price of all" : count > 1 && `Price of all ${count}`;
  return <PriceInput {...input} label={all ? `${all}, to buy them` : "Price, to buy it"} />;
}
