import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { recollections } from "../../../rules/quest/map.ts";
import type { Exit, Section } from "../../../rules/quest/state.ts";
import { ListRow } from "../../controls/ListRow.tsx";
import { matches, Search } from "../../forms/Search.tsx";
import { STANDINGS, standingOf } from "./standing.ts";

export function describeExit({ to, label, taken }: Exit): string {
  const about = [label, !taken && "untried"].filter(Boolean).join(", ");
  return about ? `${to} (${about})` : String(to);
}

const factsOf = (section: Section, path: number[]): string =>
  [
    STANDINGS[standingOf(section, path)],
    section.note,
    ...recollections(section).map(({ text, when }) => `${text} (${when})`),
    section.exits.length > 0 && `Exits: ${section.exits.map(describeExit).join(", ")}`,
  ]
    .filter(Boolean)
    .join(" · ");

export function SectionList({
  sections,
  path,
  open,
}: {
  sections: Section[];
  path: number[];
  open: (number: number) => unknown;
}): VNode {
  const query = useSignal("");
  const found = sections
    .map((section) => ({ number: section.number, facts: factsOf(section, path) }))
    .filter(({ number, facts }) => matches(query.value, String(number), facts));
  return (
    <div class="stack">
      <Search label="Find a section, note or mark" query={query} />
      <ul aria-label="Sections">
        {found.map(({ number, facts }) => (
          <ListRow key={number} name={<b>Section {number}</b>} detail={facts} onClick={() => open(number)} />
        ))}
      </ul>
      {found.length === 0 && <p class="hint">Nothing on the map matches.</p>}
    </div>
  );
}
