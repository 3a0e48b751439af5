import { isSame } from "../../rules/edits.ts";

interface OldGear {
  name: string;
  count: number;
  weapon?: object;
}

/**
 * Format 2's copy-in could list a weapon twice, and the pack then refused every move. Twins that are alike become one
 * row, and any other is numbered.
 */
function withoutTwins(pack: OldGear[]): OldGear[] {
  const kept: OldGear[] = [];
  const key = (name: string): string => name.normalize("NFKC").toLowerCase();
  const named = (name: string): OldGear | undefined =>
    kept.find((each) => each.weapon && key(each.name) === key(name));
  for (const item of pack) {
    const twin = item.weapon && named(item.name);
    const rest = (each: OldGear): object => ({ ...each, id: 0, name: "", count: 0 });
    if (twin && isSame(rest(twin), rest(item)) && twin.count + item.count <= 9999) {
      twin.count += item.count;
      continue;
    }
    const stem = item.name.slice(0, 290);
    for (let number = 2; item.weapon && named(item.name); number++) item.name = `${stem} (${number})`;
    kept.push(item);
  }
  return kept;
}

export function stateInFormat3(state: { party: { pack: OldGear[]; readied: string | null }[] }): object {
  for (const who of state.party) {
    who.pack = withoutTwins(who.pack);
    if (!who.pack.some(({ name, count, weapon }) => weapon && count > 0 && name === who.readied))
      who.readied = null;
  }
  return state;
}
