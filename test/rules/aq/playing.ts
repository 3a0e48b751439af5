import { LISTED_WEAPONS } from "../../../src/rules/aq/arms.ts";
import { BESTIARY } from "../../../src/rules/aq/bestiary.ts";
import { newCharacter } from "../../../src/rules/aq/creation.ts";
import { opponentsOf } from "../../../src/rules/aq/opponents.ts";
import { perilsFor } from "../../../src/rules/aq/spellbook.ts";
import { recordOf, STATS, STYLES } from "../../../src/rules/aq/terms.ts";
import { TOST_SPELLS } from "../../../src/rules/aq/tost.ts";
import { rollFromTotal } from "../../../src/rules/dice/roll.ts";
import { aq } from "../../../src/storage/aq/game.ts";
import { Playing } from "../playing.ts";

export const SWORD = {
  name: "Sword",
  type: "edged",
  style: "hand",
  range: null,
  damage: "1d8",
  specialisation: 7,
};

export const creatureNamed = (name) => BESTIARY.find((each) => each.name === name);
export const spellNamed = (name) => TOST_SPELLS.find((each) => each.name === name);

/** Every defence 10, no modifiers, and a 1d10 attack in whatever style a test asks for. */
export const BANDIT = {
  name: "Bandit",
  dp: 100,
  modifiers: recordOf(STYLES, () => 0),
  defences: recordOf(STYLES, () => 10),
  attacks: [],
  skills: [],
  about: "",
};

/** Faces of `dice` d6s that add up to `total`. */
export const totalling = (dice, total) => rollFromTotal({ count: dice, sides: 6 }, total).faces;

class PlayingAq extends Playing {
  get dp() {
    return this.state.dp.current;
  }

  get foes() {
    return opponentsOf(this.state).map(({ opponent }) => opponent);
  }

  get foe() {
    return this.foes[0];
  }

  get effects() {
    return this.state.effects.map(({ name }) => name);
  }

  stat = (stat) => this.state.stats[stat].current;
  hurt = (amount) => this.play("adjustDp", { by: -amount });
  heal = (amount) => this.play("adjustDp", { by: amount });
  check = (kind, stat, dice, faces, terms = {}) =>
    this.play("rollCheck", { check: { kind, stat }, dice, ...terms }, faces);
  resist = (faces, terms = {}) => this.play("resist", { id: this.state.prompts[0].id, ...terms }, faces);
  cast = (name, terms = {}) => this.play("cast", { spell: spellNamed(name), target: this.foe?.id, ...terms });
  /** Casts spells, and moves on to the first round in which they work. */
  raise = (...names) => names.reduce((game, name) => game.cast(name), this).rounds(1);

  against(creature = BANDIT, count = 1) {
    if (!this.state.melee) this.play("startMelee");
    return this.play("addOpponents", { creature, count });
  }

  rounds(count) {
    for (let round = 0; round < count; round++) this.play("nextRound");
    return this;
  }

  attack = (faces, terms = {}) =>
    this.play("attack", { arm: { kind: "weapon", name: "Sword" }, target: this.foe?.id, ...terms }, faces);
  grapple = (face) => this.attack([face], { arm: { kind: "grapple", name: "Grapple" } });

  /** The first opponent attacks, in a style or with one of its own attacks. */
  attacked(how, faces, terms = {}) {
    const attack = typeof how === "string" ? { name: "Blow", style: how, damage: "1d10" } : how;
    return this.play("incomingAttack", { attackers: [this.foe?.id ?? null], attack, ...terms }, faces);
  }

  suffer(name, delivery = {}, faces = []) {
    const { harm, su, style } = perilsFor(this.state).find((peril) => peril.harm.name === name);
    return this.play(
      "suffer",
      { harm, delivery: { su, style, source: this.foe?.id ?? null, outside: false, ...delivery } },
      faces,
    );
  }
}

/** Every stat 12, 20 DP, every defence 10, and modifiers that tell the styles apart. */
export const hero = (card = {}) =>
  new PlayingAq(aq, {
    pages: {},
    state: newCharacter(
      recordOf(STATS, () => 12),
      {
        dp: { current: 20, max: 20 },
        modifiers: { hand: 2, missile: 3, gun: 4, grapple: 1 },
        weapons: [SWORD, ...LISTED_WEAPONS],
        readied: "Sword",
        shield: true,
        ...card,
      },
    ),
  });

export const priest = (card = {}) =>
  hero({
    su: { current: 50, max: 50 },
    priest: { rank: "Major", groups: { Sword: 10, Shield: 10, Penance: 10 } },
    ...card,
  });
