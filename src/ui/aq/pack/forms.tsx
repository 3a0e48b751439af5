import { type VNode } from "preact";
import { aqHero } from "../../../rules/aq/character/hero.ts";
import { KNOWN_GEAR } from "../../../rules/aq/content/arms.ts";
import { POISONS } from "../../../rules/aq/content/poisons.ts";
import { EVERY_DEFENCE } from "../../../rules/aq/core/gear.ts";
import { STATS } from "../../../rules/aq/core/stats.ts";
import { STYLE_TERMS, STYLES } from "../../../rules/aq/core/styles.ts";
import { AddItem } from "../../pack/AddItem.tsx";
import { ItemDialog } from "../../pack/ItemDialog.tsx";
import { type Outfitter } from "../../pack/props.ts";
import { type AqProps, type AqSession, characterOf } from "../session.ts";
import { weaponPart } from "./weapon-part.tsx";

const BONUS_SCORES = [...STYLES.map((style) => STYLE_TERMS[style].defence), EVERY_DEFENCE, ...STATS];

export const outfitterOf = (session: AqSession): Outfitter => ({
  hero: aqHero(session.state, characterOf(session)),
  play: session.play,
  sheet: session.head.id,
  bonusScores: BONUS_SCORES,
  timedScores: BONUS_SCORES,
  poisons: POISONS.map(({ name }) => name),
  catalogue: KNOWN_GEAR,
  describing: "It is a weapon, or does something",
  part: weaponPart,
});

export const Adder = ({ session }: AqProps): VNode => <AddItem {...outfitterOf(session)} />;

export const OpenItem = ({ session, id }: AqProps & { id: number }): VNode => (
  <ItemDialog {...outfitterOf(session)} id={id} />
);
