import "./forms.css";
import { type Signal } from "@preact/signals";
import { type VNode } from "preact";
import { folded } from "../../../rules/words.ts";

/** Without accents or apostrophes, which no two keyboards type alike. */
export const searchable = (text: string): string =>
  folded(text)
    .normalize("NFD")
    .replace(/\p{Diacritic}|['‘’]/gu, "");

const inBritish = (word: string): string =>
  word
    .replace(/ense/, "ence")
    .replace(/^(arm|col|hon|fav)or/, "$1our")
    .replace(/iz(?=e|a|ing)/, "is");

/** Each word of the query is somewhere in a `searchable` text, in any order. “The” or “your” before a word does not count, nor does American spelling. */
export function matcher(query: string): (text: string) => boolean {
  const words = searchable(query)
    .replace(/(^| )(an?|the|your|my) (?=\S)/g, " ")
    .split(/[\s,.?!"“”−-]/);
  const spellings = words.map((word) => [...new Set([word, inBritish(word)])]);
  return (text) => spellings.every((ways) => ways.some((word) => text.includes(word)));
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
