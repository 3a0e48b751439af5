import { Block } from "../../controls/Block.tsx";
import "./map.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { pageOf, pagesOf } from "../../../rules/pages.ts";
import { mappedSections } from "../../../rules/quest/map.ts";
import type { Section } from "../../../rules/quest/state.ts";
import { counted } from "../../../rules/words.ts";
import { useDerived } from "../../derived.ts";
import { named, Segments } from "../../forms/choices.tsx";
import { openSection, Recall } from "../Here.tsx";
import type { QuestProps } from "../session.ts";
import { Drawing } from "./Drawing.tsx";
import type { Graph } from "./geometry.ts";
import { PanZoom } from "./PanZoom.tsx";
import { SectionList } from "./SectionList.tsx";
import { STANDINGS } from "./standing.ts";
import { usePlaces } from "./use-places.ts";

interface Charted {
  sections: Section[];
  path: number[];
  graph: Graph;
}

function Drawn({
  sheet,
  charted,
  open,
}: {
  sheet: string;
  charted: Charted;
  open: (number: number) => unknown;
}): VNode {
  const { sections, path, graph } = charted;
  const places = usePlaces(sheet, graph);
  // The same element is not drawn again, so a change of score costs nothing here.
  const drawing = useMemo(
    () => typeof places === "object" && <Drawing sections={sections} path={path} places={places} />,
    [charted, places],
  );
  if (typeof places !== "object") {
    return (
      <p class="map-frame hint" role="status">
        {places ? "The map cannot be drawn. Use the list, or close and reopen Satchel." : "Drawing the map…"}
      </p>
    );
  }
  const here = [...graph.starts.slice(0, 1), ...path].findLast((number) => places.has(number));
  const tap = (target: Element): void => {
    const number = target.closest("[data-section]")?.getAttribute("data-section");
    if (number) open(Number(number));
  };
  return (
    <>
      <PanZoom
        label={`A map of ${counted(sections.length, "section")}. The list gives the same facts.`}
        centre={places.get(here ?? 0) ?? [...places.values()][0] ?? { x: 0, y: 0 }}
        onTap={tap}
      >
        {drawing}
      </PanZoom>
      <ul class="row legend" aria-label="Key">
        {Object.entries(STANDINGS).map(([standing, name]) => (
          <li key={standing} data-standing={standing}>
            {name}
          </li>
        ))}
      </ul>
    </>
  );
}

export function MapTab({ session }: QuestProps): VNode {
  const { head, state, pages } = session;
  const view = useSignal<"drawn" | "list">("drawn");
  const charted = useDerived((): Charted => {
    const sections = mappedSections(pages);
    const starts = [...new Set(pagesOf(pages, "attempt").flatMap(({ path }) => path.slice(0, 1)))];
    const exits: Graph["exits"] = sections.map(({ number, exits }) => [number, exits.map(({ to }) => to)]);
    return { sections, path: pageOf(pages, "attempt", state.attempt)?.path ?? [], graph: { starts, exits } };
  });
  const open = (number: number): unknown => openSection({ session, number });
  const isEmpty = charted.sections.length === 0;

  return (
    <div class="map-tab">
      {!isEmpty && <Segments label="Show the map" choice={view} options={named(["drawn", "list"])} />}
      {isEmpty && (
        <Block title="No map yet" topic="Attempts and the map">
          <p>
            Turn to the section that you are reading, then to each one that follows. The map grows as you go,
            and outlives you.
          </p>
        </Block>
      )}
      {!isEmpty && view.value === "drawn" && <Drawn sheet={head.id} charted={charted} open={open} />}
      {!isEmpty && view.value === "list" && <SectionList {...charted} open={open} />}
      {state.section !== null && view.value === "drawn" && (
        <div class="stack map-recall">
          <Recall session={session} number={state.section} />
        </div>
      )}
    </div>
  );
}
