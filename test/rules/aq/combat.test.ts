import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { GRAPPLE } from "../../../src/rules/aq/combat/attack/arm.ts";
import { stranger } from "../../../src/rules/aq/combat/model/combatant.ts";
import { combatantIn, newScene } from "../../../src/rules/aq/combat/model/scene.ts";
import { COMBAT_HANDLERS, settle } from "../../../src/rules/aq/combat/moves.ts";
import { STYLES } from "../../../src/rules/aq/core/styles.ts";
import { dispatch } from "../../../src/rules/move.ts";
import { recordOf } from "../../../src/rules/records.ts";
import { adventurerFields, sceneOf } from "../../../src/storage/aq/combat.ts";
import { Playing } from "../playing.ts";
import { creatureNamed, priest, totalling } from "./playing.ts";

/** All that a game with no player's character in it has to write. */
const game = {
  state: sceneOf(v.strictObject(adventurerFields), 6),
  rules: {
    play(context, move) {
      const label = dispatch(COMBAT_HANDLERS, context, move);
      settle(context);
      return label;
    },
  },
};

function scene(party, ...creatures) {
  const playing = new Playing(game, { state: newScene(party), pages: {} });
  for (const name of creatures) playing.play("addOpponents", { creature: creatureNamed(name), count: 1 });
  return Object.assign(playing, { of: (id) => combatantIn(playing.state, id) });
}

const adventurer = (id, name, figures) => ({
  ...stranger(name),
  ...{ kind: "adventurer", id, dp: { current: 10, max: 10 }, su: { current: 0, max: 0 } },
  ...{ owed: null, rollUnder: false, readied: null, pack: [], shield: false },
  ...figures,
});

describe("a melee of creatures alone", () => {
  const [SQUID, EEL, URCHIN] = [1, 2, 3];
  const sea = () => scene([], "Giant Squid", "Electric Eel", "Urchin");
  const attack = (by, name, target) => ({ attackers: [by], arm: creatureNamed(name).attacks[0], target });

  test("one hits another, against its defence", () => {
    const melee = sea().play("attack", attack(SQUID, "Giant Squid", URCHIN), [1]);
    melee.play("attack", attack(SQUID, "Giant Squid", URCHIN), [2, 5]);
    expect(melee.said).toBe(
      "Giant Squid’s Tentacle: 6 (2 + 4 CM). That hits CDV 6. 5 damage. Urchin takes 5: 3 DP left.",
    );
  });

  test("a shock is resisted with the stat that the GM gives", () => {
    const melee = sea().play("attack", attack(EEL, "Electric Eel", SQUID), [10, 9]);
    melee.play("resist", { id: melee.state.prompts[0].id, given: 12 }, totalling(3, 12));
    expect(melee.of(SQUID).dp.current).toBe(44);
  });

  test("a poison works on it round by round", () => {
    const melee = sea().play("attack", attack(URCHIN, "Urchin", SQUID), [10, 1]);
    melee.play("resist", { id: melee.state.prompts[0].id, given: 2 }, totalling(3, 3)).play("nextRound");
    expect([melee.of(SQUID).stats.HEA.current, melee.play("nextRound").of(SQUID).condition]).toEqual([
      1,
      "dead",
    ]);
  });

  test("a hold names its holders, and each lets go as it falls", () => {
    const melee = sea().play("attack", { attackers: [SQUID], arm: GRAPPLE, target: EEL }, [7]);
    melee.play("takeHold", { who: EEL, by: URCHIN });
    expect([melee.said, melee.refuses("attack", attack(EEL, "Electric Eel", SQUID))]).toEqual([
      "Electric Eel is held by Giant Squid and Urchin.",
      "held",
    ]);
    expect(melee.play("adjustDp", { who: SQUID, by: -48 }).state.holds).toEqual([
      { on: EEL, holders: [URCHIN], failedTries: 0 },
    ]);
    expect(melee.play("adjustDp", { who: URCHIN, by: -8 }).said).toMatch(/Electric Eel is free\.$/);
  });
});

describe("a party of named adventurers", () => {
  const club = { name: "Club", style: "hand", damage: "1d6" };
  const warded = {
    defences: recordOf(STYLES, () => 10),
    effects: priest().against().raise("Flame Shield").character.effects,
  };
  const party = () => scene([adventurer(1, "Wren"), adventurer(2, "Ash", warded)], "Piranha");

  test("one who has only a name and DP waits for the GM's word, and then owes their own roll", () => {
    const melee = party().play("attack", { attackers: [3], arm: club, target: 1 }, [5, 6]);
    melee.play("confirmHit", { id: melee.state.prompts[0].id, hit: true });
    expect(melee.state.party.map(({ owed }) => owed)).toEqual(["stay", null]);
    expect(melee.play("rollConsciousness", { who: 1 }, [1]).said).toMatch(/Wren falls unconscious\.$/);
  });

  test("one's wards meet another's blow", () => {
    const melee = party().play("attack", { attackers: [1], arm: club, target: 2 }, [15, 4]);
    expect(melee.state.party.map(({ dp }) => dp.current)).toEqual([6, 8]);
  });
});
