import { isUp, type Opponent } from "../../../../rules/aq/combat/model/combatant.ts";
import { opponentsIn, type Scene } from "../../../../rules/aq/combat/model/scene.ts";
import { type Who } from "../../../../rules/aq/core/effect.ts";
import { STAT_NAMES, STATS, type Stat } from "../../../../rules/aq/core/stats.ts";
import { STYLE_TERMS, type Style } from "../../../../rules/aq/core/styles.ts";
import { type Option } from "../../../kit/forms/choices.tsx";

export const STAT_OPTIONS: Option<Stat>[] = STATS.map((stat) => [stat, `${stat}, ${STAT_NAMES[stat]}`]);

export const styleOptions = <S extends Style>(styles: readonly S[]): Option<S>[] =>
  styles.map((style) => [style, STYLE_TERMS[style].name]);

export const opponentOption = ({ id, name, dp }: Opponent): Option<number> => [
  id,
  `${name}, ${dp.current} DP`,
];

/** Those still in the fight. */
export const opponentOptions = (scene: Scene): Option<Who>[] => [
  ...opponentsIn(scene).filter(isUp).map(opponentOption),
  [null, "Someone else"],
];

export const SPANS = [
  ["round", "A round"],
  ["minute", "A minute"],
  ["hour", "An hour"],
  ["day", "A day"],
] as const;
