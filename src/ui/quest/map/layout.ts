import { graphlib, layout } from "@dagrejs/dagre";
import { type Graph, NODE, type Places } from "./geometry.ts";

/** How many turns each section is from the start. One that cannot be reached starts a map of its own. */
function depths({ starts, exits }: Graph): Map<number, number> {
  const onward = new Map(exits);
  const depth = new Map<number, number>();
  for (const start of [...starts, ...onward.keys()]) {
    if (depth.has(start) || !onward.has(start)) continue;
    depth.set(start, 0);
    const queue = [start];
    for (const from of queue) {
      for (const to of onward.get(from) ?? []) {
        if (depth.has(to)) continue;
        depth.set(to, (depth.get(from) ?? 0) + 1);
        queue.push(to);
      }
    }
  }
  return depth;
}

/**
 * Places each section in the row for its depth. Dagre sees only the exits that lead one row down:
 * it reserves a lane through every row that a longer one crosses, which makes a map with loops vast and slow.
 */
export function placeSections(graph: Graph): Places {
  const depth = depths(graph);
  const drawing = new graphlib.Graph().setGraph({ nodesep: 26, ranksep: 48, ranker: "tight-tree" });
  for (const number of depth.keys()) drawing.setNode(`#${number}`, { ...NODE });
  for (const [from, exits] of graph.exits) {
    for (const to of exits)
      if (depth.get(to) === (depth.get(from) ?? 0) + 1) drawing.setEdge(`#${from}`, `#${to}`, {});
  }
  layout(drawing);
  return new Map(
    [...depth.keys()].map((number) => {
      const { x = 0, y = 0 } = drawing.node(`#${number}`);
      return [number, { x, y }];
    }),
  );
}
