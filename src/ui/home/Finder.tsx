import { useSignal } from "@preact/signals";
import { type VNode } from "preact";
import { type Head } from "../../storage/sheet.ts";
import { matches, Search } from "../forms/Search.tsx";
import { SheetList } from "./SheetList.tsx";

/** The sheets, for a player who has enough of them to want a search. */
export default function Finder({ heads }: { heads: Head[] }): VNode {
  const query = useSignal("");
  const found = heads.filter(({ name }) => matches(query.value, name));
  return (
    <>
      <Search label="Find a sheet" query={query} />
      <SheetList heads={found} />
      {found.length === 0 && <p class="hint">No sheet has that in its name.</p>}
    </>
  );
}
