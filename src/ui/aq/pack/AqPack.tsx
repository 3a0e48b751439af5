import { type VNode } from "preact";
import { aqHero } from "../../../rules/aq/character/hero.ts";
import { type Gear } from "../../../rules/aq/core/gear.ts";
import { joined } from "../../../rules/words.ts";
import { Counter } from "../../pack/Counter.tsx";
import { type AtHand, Pack } from "../../pack/Pack.tsx";
import { type HeroProps } from "../../pack/props.ts";
import { lazy, lazyDialog } from "../../shell/lazy.tsx";
import { type AqProps, type AqSession, characterOf } from "../session.ts";

const loadForms = (): Promise<typeof import("./forms.tsx")> => import("./forms.tsx");
const Adder = lazy(async () => ({ default: (await loadForms()).Adder }));
export const openGear = lazyDialog(async () => ({ default: (await loadForms()).OpenItem }));

export const ownerOf = (session: AqSession): HeroProps => ({
  hero: aqHero(session.state, characterOf(session)),
  play: session.play,
});

export const rowsOf = (session: AqSession): Parameters<typeof AtHand>[0] => ({
  ...ownerOf(session),
  open: (id) => openGear({ session, id }),
  roleOf: ({ name, weapon }: Gear) =>
    weapon && joined([weapon.damage, name === characterOf(session).readied && "in hand"]),
});

export function AqPack({ session }: AqProps): VNode {
  const { pack, rations } = characterOf(session);
  return (
    <Pack {...rowsOf(session)} items={pack} adder={<Adder session={session} />}>
      <Counter
        noun="ration"
        count={rations}
        adjust={(by) => session.play({ type: "adjustSupply", supply: "rations", by })}
      />
    </Pack>
  );
}
