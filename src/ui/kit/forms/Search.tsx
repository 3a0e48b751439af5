import "./forms.css";
import { type Signal } from "@preact/signals";
import { type VNode } from "preact";
import { folded } from "../../../rules/words.ts";

/** Without accents or apostrophes, which no two keyboards type alike. */
export const searchable = (text: string): string =>
  folded(text)
    .normalize("NFD")
    .replace(/\p{Diacritic}|['‘’]/gu, "");

/** Each word of the query is somewhere in a `searchable` text, in any order. An article before a word does not count. */
export function matcher(query: string): (text: string) => boolean {
  const words = searchable(query)
    .replace(/(^| )(an?|the) (?=\S)/g, " ")
    .split(/[\s,.?!"“”−-]/);
  return (text) => words.every((word) => text.includes(word));
}

export const matches = (query: string, ...texts: string[]): boolean =>
  matcher(query)(searchable(texts.join(" ")));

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
