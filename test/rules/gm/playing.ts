import { yetToAct } from "../../../src/rules/gm/order.ts";
import { newTable } from "../../../src/rules/gm/table.ts";
import { gm } from "../../../src/storage/gm/game.ts";
import { hero } from "../aq/playing.ts";
import { Playing } from "../playing.ts";

class PlayingTable extends Playing {
  card = (name) => this.state.party.find((card) => card.name === name);
  id = (name) => this.card(name).id;
  waiting = (side) => yetToAct(this.state, side).map(({ name }) => name);
  scan = (name, card = {}) =>
    this.play("takeCard", { sheet: name.toLowerCase(), name, character: hero(card).character, at: 1 });
  seat = (name, card) => this.scan(name, card).play("moveCard", { who: this.id(name), onOwnSheet: false });
  against = (creature, count = 1) => this.play("addOpponents", { creature, count });

  get foes() {
    return this.state.melee.groups.flatMap(({ members }) => members);
  }
}

/** Each card is that of a `hero()`, and is played here. */
export const tableOf = (...names) =>
  names.reduce((table, name) => table.seat(name), new PlayingTable(gm, newTable()));
