import { type Who } from "../core/effect.ts";
import { ableIn } from "./hindrances.ts";
import { type Scene } from "./scene.ts";

/** Who makes `count` attacks: `first`, then each of its group that can, in turn. */
export function attackersFrom(scene: Scene, first: Who, count: number): Who[] {
  const group = scene.melee?.groups.find(({ members }) => members.some(({ id }) => id === first));
  const able = group ? ableIn(scene, group).map(({ id }): Who => id) : [];
  const from = able.indexOf(first);
  return Array.from({ length: count }, (_, place) =>
    from < 0 ? first : (able[(from + place) % able.length] as Who),
  );
}
