import "./forms.css";
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { folded } from "../../rules/words.ts";

export const matches = (query: string, ...texts: string[]): boolean =>
  folded(texts.join(" ")).includes(folded(query.trim()));

export const Search = ({ label, query }: { label: string; query: Signal<string> }): VNode => (
  <input
    type="search"
    class="input"
    aria-label={label}
    placeholder={label}
    value={query.value}
    onInput={({ currentTarget }) => {
      query.value = currentTarget.value;
    }}
  />
);
