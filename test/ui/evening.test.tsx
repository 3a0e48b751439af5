import { screen } from "@testing-library/preact";
import user from "@testing-library/user-event";
import { describe, expect, test } from "vitest";
import { UNAIMED } from "../../src/rules/aq/combat/model/scene.ts";
import { URCHIN_POISON } from "../../src/rules/aq/content/poisons.ts";
import { GiftPreview } from "../../src/ui/features/backup/GiftPreview.tsx";
import { updatingCards } from "../../src/ui/games/gm/party/Recruit.tsx";
import { openLayer } from "../../src/ui/kit/layers/navigation.ts";
import { creatureNamed, hero, priest } from "../rules/aq/playing.ts";
import { tableOf } from "../rules/gm/playing.ts";
import { choose, dice, field, fill, meter, mount, result, tap } from "./mounted.tsx";

const [URCHIN, SQUID] = ["Urchin", "Giant Squid"].map(creatureNamed);
const POISON = { ...URCHIN_POISON, resist: undefined };
const poisoned = (game, who = 0) => game.play("suffer", { who, harm: POISON, delivery: UNAIMED });
const offer = (parts, more) =>
  openLayer(
    <GiftPreview
      gift={{
        game: "aq",
        id: "g",
        what: { kind: "several", parts: parts.map((what, place) => ({ id: `g${place}`, what })) },
        ...more,
      }}
    />,
  );
const HOUR = { kind: "hours", amount: 1 };

describe("an award on a player's phone", () => {
  test("warns of poison, and offers the cure", async () => {
    const session = await mount("aq", poisoned(hero()));
    offer([HOUR]);
    await screen.findByText(/HEA 0 is death/);
    await tap("Cure Urchin poison", "Import");
    expect([session.state.party[0].condition, session.state.clock]).toEqual(["conscious", 900]);
  });

  test("offers to end the melee that is in its way", async () => {
    const session = await mount("aq", hero().against());
    offer([HOUR]);
    await tap("End the melee", "Import");
    expect([session.state.melee, session.state.clock]).toEqual([null, 901]);
  });

  test("is undone with its clue, unless that has been written in", async () => {
    const session = await mount("aq", hero());
    const texts = () => session.notes.peek().map(({ text }) => text);
    offer([{ kind: "clue", text: "Upstream" }]);
    await tap("Import");
    await session.undo();
    expect(texts()).toEqual([""]);
    await session.redo();
    await session.act({ type: "note", id: "g0", changes: { text: "Upstream, by night" } });
    await session.undo();
    expect(texts()).toEqual(["", "Upstream, by night"]);
  });

  test("is not offered to a namesake of the one that it is for", async () => {
    const session = await mount("aq", hero());
    offer([], {
      shares: [{ for: { sheet: "other", name: session.head.name }, what: { kind: "cents", amount: 5000 } }],
    });
    await screen.findByText(/^Which of them is Kestrel/);
    expect(screen.queryByRole("button", { name: "Import" })).toBeNull();
  });
});

describe("a player", () => {
  test("who is poisoned outside a melee is asked to count the rounds", async () => {
    const session = await mount("aq", poisoned(hero()));
    await tap("A round passes");
    expect(session.state.party[0].stats.HEA.current).toBe(11);
  });

  test("is asked which of two opponents holds them", async () => {
    const session = await mount("aq", hero().against(URCHIN).against(SQUID));
    await tap("Change DP", "I am held", /^Giant Squid, 48/);
    expect(session.state.holds).toMatchObject([{ on: 0, holders: [2] }]);
  });

  test("under a Flame Shield is asked whose attack it was, and a spine burns nobody", async () => {
    const session = await mount("aq", priest().against(URCHIN).against(SQUID).raise("Flame Shield"));
    await tap("Change DP", "−4");
    expect([meter("DP"), screen.getAllByText("Choose one.").length]).toEqual([20, 2]);
    await choose("From", /^Urchin/);
    await tap("−4");
    expect([meter("DP"), session.state.melee.groups[0].members[0].dp.current]).toEqual([18, 8]);
  });

  test("in armour is told to give each of three bites", async () => {
    await mount(
      "aq",
      hero()
        .add("Mail", { worn: true, bonuses: [{ to: "taken", amount: -2 }] })
        .against(creatureNamed("Piranha"), 3),
    );
    await tap("Piranha attacks you");
    await fill({ "Or each hit that the GM rolled": 9 });
    await tap("Take it");
    expect(screen.getByRole("alert").textContent).toMatch(/each hit by itself/);
    await fill({ "Or each hit that the GM rolled": "3 + 3 + 3" });
    await tap("Take it");
    expect(meter("DP")).toBe(17);
  });

  test("in armour takes all of a direct hit, and the poison that it carries", async () => {
    await mount("aq", hero().add("Mail", { worn: true, bonuses: [{ to: "taken", amount: -2 }] }));
    await tap("Change DP", URCHIN_POISON.name);
    await user.click(screen.getByRole("radio", { name: "Direct" }));
    await tap("−2");
    expect([meter("DP"), result()]).toEqual([18, expect.stringMatching(/poison/i)]);
  });

  test("sees their new spell, and casts it at their target", async () => {
    const session = await mount("aq", priest().against(URCHIN), "magic");
    await tap("Add a spell of your own");
    await fill({ "Spell name": "Web", "Cost in SU": 1, Rounds: 3 });
    await tap("Save spell", /^Web/, "Cast");
    expect([session.state.party[0].effects, session.state.melee.groups[0].members[0].effects.length]).toEqual(
      [[], 1],
    );
  });

  test("writes their race and deity on the sheet", async () => {
    await mount("aq", hero());
    await tap("Race, background, deity");
    await fill({ Race: "Elf", Deity: "Tost" });
    await tap("Save");
    expect(await screen.findByRole("button", { name: "Elf · Worships Tost" })).toBeTruthy();
  });
});

describe("a GM", () => {
  test("must give a pearl an owner, and sees the sum split", async () => {
    const session = await mount("gm", tableOf("Ann", "Bo"));
    await tap("Award");
    await fill({ "Treasure, between them": "a pearl, $10" });
    await tap("Show the code");
    expect(session.state.awards).toEqual([]);
    await choose(/^Who gets .*pearl/i, "Bo");
    await tap("Show the code");
    expect(
      session.state.awards[0].shares.map(({ parts }) => parts.map(({ amount, item }) => amount ?? item.name)),
    ).toEqual([[500], [expect.stringMatching(/pearl/i), 500]]);
  });

  test("is warned before time passes for a poisoned card", async () => {
    const session = await mount("gm", poisoned(tableOf("Ann"), 1));
    await tap("Pass time", "Cure Ann’s Urchin poison", "An hour");
    expect(session.state.party[0].condition).toBe("conscious");
  });

  test("is asked whether a renamed copy is someone else", async () => {
    const session = await mount("gm", tableOf().scan("Anna"));
    await updatingCards(session)({
      sheets: [{ game: "aq", id: "anna", name: "Bert", state: hero().state, lineage: { origin: "anna" } }],
    });
    await tap("No, this is someone else");
    await screen.findByRole("meter", { name: "Bert DP" });
    expect(session.state.party.map(({ name }) => name)).toEqual(["Anna", "Bert"]);
  });

  test("who sets three attacks for three urchins has one for the survivor", async () => {
    await mount("gm", tableOf("Ann", "Bo", "Cy").against(URCHIN, 3));
    await tap("More attacks", "More attacks");
    for (const nth of [1, 2]) await tap(`Urchin ${nth}: 8 DP`, "8", "Damage");
    expect(screen.getByText("1 attack")).toBeTruthy();
    await tap("Urchin 3: 8 DP", "8", "Damage");
    expect(screen.queryByText(/× 0/)).toBeNull();
  });

  test("sees a secret check's chance with its default roll", async () => {
    await mount(
      "gm",
      tableOf().scan("Ann", {
        skills: [{ name: "Swimming", rank: 9, stat: "STR", extraDice: 1, baseCost: 20 }],
      }),
    );
    await tap("Secret check");
    await user.click(screen.getByRole("radio", { name: "Skill" }));
    // 3d6 ≤ 9 is 0.375, and 4d6 ≤ 12 is 0.3356.
    expect(screen.getByRole("list", { name: "Chances" }).textContent).toMatch(/58%$/);
  });

  test("gives a group a distance, and closes it", async () => {
    await mount("gm", tableOf("Ann").against(URCHIN));
    await tap("Distance");
    await fill({ "Feet from the party": 60 });
    await tap("Save distance");
    const spine = () => screen.getByRole("button", { name: "Spine at Ann" }).textContent;
    expect([spine(), screen.getByText(/60 ft away · 2 rounds to close/)]).toEqual([
      expect.stringContaining("Too far"),
      expect.anything(),
    ]);
    await tap("Close in");
    expect(screen.getByText(/25 ft away ·/).textContent).not.toContain("yet to act");
    await tap("Urchin attacks");
    expect(spine()).toContain("%");
  });

  test("types in a person with a listed weapon, who attacks with it", async () => {
    await mount("gm", tableOf("Ann"), "melee");
    await tap("Add opponents", "New opponent");
    await fill({ "Opponent name": "Outlaw", "Opponent DP": 9 });
    await user.click(screen.getByRole("switch", { name: "A person" }));
    await choose("Add a weapon", /^Pistol/);
    await fill({ "Other weapons, and armour": "Sword 1d8, Mail (−1 damage taken)" });
    expect(field("Maximum SU")).toBeTruthy();
    await tap("Add opponent");

    dice(15, 4);
    await tap("Pistol at Ann");
    expect(meter("Ann DP")).toBe(16);
    await tap("Outlaw: 9 DP", "−4");
    expect(result()).toMatch(/6 DP left/);
  });
});
