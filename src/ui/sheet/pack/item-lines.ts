import { type ItemFacts } from "../../../rules/pack/item.ts";
import { parseItemLine } from "../../../rules/pack/parse.ts";
import { type Parsed, understood } from "../../../rules/parsed.ts";
import { sameName } from "../../../rules/words.ts";
import { Field, parseLines } from "../../kit/forms/field.ts";

function parseItemLines(text: string): Parsed<ItemFacts[]> {
  const lines = parseLines(text);
  if (!lines.ok) return lines;
  const items: ItemFacts[] = [];
  for (const line of lines.value) {
    const item = parseItemLine(line);
    if (!item.ok) return item;
    const known = items.find(({ name }) => sameName(name, item.value.name));
    if (known) known.count += item.value.count;
    else items.push(item.value);
  }
  return understood(items);
}

/** A pack copied from paper, one thing to a line. */
export const itemLinesField = (): Field<ItemFacts[]> => new Field<ItemFacts[]>("", [], parseItemLines);
