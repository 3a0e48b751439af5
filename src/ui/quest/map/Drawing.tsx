import type { VNode } from "preact";
import type { Section } from "../../../rules/quest/state.ts";
import { shortened } from "../../../rules/words.ts";
import { iconLink } from "../../controls/Icon.tsx";
import type { IconName } from "../../controls/icons.ts";
import { EVENT_ICONS } from "../Here.tsx";
import { arrow, NODE, type Places, type Point } from "./geometry.ts";
import { type Standing, standingOf } from "./standing.ts";

const MARKED = ["death", "victory", "fight", "find"] as const;
const MARK_WIDTH = 14;

interface BoxProps {
  section: Section;
  at: Point;
  standing: Standing;
  /** The sections at the other end of its far exits and entrances. */
  far: Record<"to" | "from", number[]>;
}

const FarEnds = ({ word, sections, y }: { word: string; sections: number[]; y: number }): VNode | null =>
  sections.length === 0 ? null : (
    <text class="far" x="6" y={y}>
      {`${word} ${sections[0]}${sections.length > 1 ? ` +${sections.length - 1}` : ""}`}
    </text>
  );

function SectionBox({ section, at, standing, far }: BoxProps): VNode {
  const kinds = MARKED.filter((kind) => section.events.some((event) => event.kind === kind));
  const marks: IconName[] = [
    ...kinds.map((kind) => EVENT_ICONS[kind]),
    ...(section.note ? ["edit" as const] : []),
  ].slice(0, 4);
  return (
    <g
      class="section"
      transform={`translate(${at.x} ${at.y})`}
      data-section={section.number}
      data-standing={standing}
      data-deadly={kinds.includes("death") || undefined}
    >
      <rect
        x={-NODE.width / 2}
        y={-NODE.height / 2}
        {...NODE}
        rx={standing === "here" ? NODE.height / 2 : 9}
      />
      <text y={marks.length > 0 ? -2 : 6}>{section.number}</text>
      {marks.map((mark, place) => (
        <use
          key={mark}
          href={iconLink(mark)}
          x={(place - marks.length / 2) * MARK_WIDTH}
          y="3"
          width={MARK_WIDTH}
          height={MARK_WIDTH}
        />
      ))}
      <FarEnds word="from" sections={far.from} y={-NODE.height / 2 - 4} />
      <FarEnds word="to" sections={far.to} y={NODE.height / 2 + 12} />
    </g>
  );
}

/** Long lines would bury the map, so a far exit is named at its two ends, and drawn only if it touches here. */
export function Drawing({
  sections,
  path,
  places,
}: {
  sections: Section[];
  path: number[];
  places: Places;
}): VNode {
  const walked = new Set(path.map((to, step) => `${path[step - 1]} ${to}`));
  const exits = sections.flatMap(({ number: from, exits }) =>
    exits.flatMap(({ to, label, taken }) => {
      const [start, end] = [places.get(from), places.get(to)];
      if (!start || !end) return [];
      const way = walked.has(`${from} ${to}`) ? "walked" : taken ? "taken" : "untried";
      const line = arrow(start, end);
      return {
        from,
        to,
        label,
        way,
        ...line,
        isDrawn: !line.isFar || from === path.at(-1) || to === path.at(-1),
      };
    }),
  );
  const drawn = exits
    .filter(({ isDrawn }) => isDrawn)
    .sort((a, b) => Number(a.way === "walked") - Number(b.way === "walked"));
  const named = exits
    .filter(({ isFar }) => isFar)
    .sort((a, b) => Number(b.way === "walked") - Number(a.way === "walked"));
  return (
    <>
      {["walked", "taken"].map((way) => (
        <marker
          key={way}
          id={`arrow-${way}`}
          viewBox="0 0 10 10"
          refX="7"
          refY="5"
          markerUnits="userSpaceOnUse"
          markerWidth="10"
          markerHeight="10"
          orient="auto"
        >
          <path d="M0 0l10 5-10 5z" />
        </marker>
      ))}
      {drawn.map(({ from, to, way, path }) => (
        <path
          key={`${from} ${to}`}
          class="exit"
          data-way={way}
          d={path}
          marker-end={`url(#arrow-${way === "walked" ? way : "taken"})`}
        />
      ))}
      {drawn.map(
        ({ from, to, label, middle }) =>
          label && (
            <text key={`${from} ${to} label`} class="exit-label" {...middle}>
              {shortened(label, 12)}
            </text>
          ),
      )}
      {sections.map((section) => {
        const at = places.get(section.number);
        const far = {
          to: named.filter(({ from }) => from === section.number).map(({ to }) => to),
          from: named.filter(({ to }) => to === section.number).map(({ from }) => from),
        };
        return (
          at && (
            <SectionBox
              key={section.number}
              section={section}
              at={at}
              standing={standingOf(section, path)}
              far={far}
            />
          )
        );
      })}
    </>
  );
}
