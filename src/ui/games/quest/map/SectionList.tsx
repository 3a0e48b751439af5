import { useSignal } from "@preact/signals";
import { type VNode } from "preact";
import { describeSection } from "../../../../rules/quest/map/describe.ts";
import { type Section } from "../../../../rules/quest/state.ts";
import { joined } from "../../../../rules/words.ts";
import { ListRow } from "../../../kit/controls/ListRow.tsx";
import { matches, Search } from "../../../kit/forms/Search.tsx";
import { VISITS, visitOf } from "./visits.ts";

const factsOf = (section: Section, path: number[]): string =>
  joined([VISITS[visitOf([section], path)], describeSection(section)]);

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
