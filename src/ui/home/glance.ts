import { figure } from "../../rules/words.ts";
import { type Glance } from "../../storage/game.ts";

/** What a sheet's card shows, as one line, where copies must be told apart. */
export const glanceLine = ({ facts, life }: Glance): string =>
  [...facts, `${life.name} ${figure(life.value)}/${figure(life.max)}`].join(" · ");
