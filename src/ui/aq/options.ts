import type { Character } from "../../rules/aq/character.ts";
import { type Foe, isUp, opponentsOf } from "../../rules/aq/opponents.ts";
import { STAT_NAMES, STATS, STYLE_TERMS, type Stat, type Style } from "../../rules/aq/terms.ts";
import type { Option } from "../forms/choices.tsx";

export const STAT_OPTIONS: Option<Stat>[] = STATS.map((stat) => [stat, `${stat}, ${STAT_NAMES[stat]}`]);

export const styleOptions = <S extends Style>(styles: readonly S[]): Option<S>[] =>
  styles.map((style) => [style, STYLE_TERMS[style].name]);

export const standingFoes = (character: Character): Foe[] => opponentsOf(character).filter(isUp);

export const firstFoeId = (character: Character): number | null =>
  standingFoes(character)[0]?.opponent.id ?? null;

/** Those still in the fight come first. */
export const foeOptions = (character: Character): Option<number | null>[] => [
  ...opponentsOf(character)
    .sort((a, b) => Number(isUp(b)) - Number(isUp(a)))
    .map(
      (foe): Option<number> => [
        foe.opponent.id,
        `${foe.name}, ${isUp(foe) ? `${foe.opponent.dp} DP` : "out"}`,
      ],
    ),
  [null, "Someone else"],
];
