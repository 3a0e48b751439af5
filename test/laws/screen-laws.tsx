import { readdirSync, readFileSync } from "node:fs";
import { fireEvent } from "@testing-library/preact";
import { beforeAll, expect, test, vi } from "vitest";
import { editsBetween } from "../../src/rules/edits.ts";
import { percent } from "../../src/rules/words.ts";
import { notice } from "../../src/state/notice.ts";
import { Session } from "../../src/state/session.ts";
import { loadGame } from "../../src/storage/games.ts";
import { layers, sheetPath } from "../../src/ui/kit/layers/navigation.ts";
import { mount } from "../ui/mounted.tsx";
import { chanceOfSuccess } from "./chances.ts";
import {
  controlFor,
  controls,
  drafts,
  drawn,
  inputs,
  isFirst,
  labelOf,
  nameOf,
  Place,
  press,
  settled,
  top,
  type,
  walk,
} from "./walk.tsx";

/* The laws that a screen can break. One walk taps everything, and each law keeps a list of where it was broken. */

const broken = { looking: [], saving: [], preview: [], whole: [], label: [] };
const tried = { looking: 0, saving: 0, preview: 0, whole: 0, label: 0 };
function hold(law, where, fault) {
  tried[law]++;
  if (fault) broken[law].push(`${where}: ${fault}`);
}

vi.stubGlobal("isSecureContext", false);
vi.stubGlobal("fetch", async () => new Response(""));
// A map draws nothing until it has room.
for (const side of ["clientWidth", "clientHeight"])
  vi.spyOn(HTMLElement.prototype, side, "get").mockReturnValue(390);
const act = vi.spyOn(Session.prototype, "act");
const thrown = [];
addEventListener("error", ({ error }) => thrown.push(error));

const difference = (before, after) =>
  editsBetween(before, after)
    .map((edit) => JSON.stringify(edit).slice(0, 160))
    .join(" ");

const everything = (place) => ({
  ...place.kept(),
  undo: [place.session?.toUndo.peek()?.id, place.session?.toRedo.peek()?.id],
  drafts: drafts(),
});

const WAYS_OUT = {
  Close: () => controlFor({ name: "Close", place: 0 }).click(),
  Escape: () => fireEvent(top(), new Event("cancel")),
  Back: () => history.back(),
};

/** Opens the place and leaves it, on the sheet as it is. */
async function look(place, way) {
  await place.come([]);
  const before = everything(place);
  if (!(await place.come())) return;
  if (layers.peek().length > 0) WAYS_OUT[way]();
  await settled();
  await place.come([]);
  hold("looking", `${place} › ${way}`, difference(before, everything(place)));
}

const tabsShown = () =>
  [...document.querySelectorAll(".tabs button")].map(({ textContent }) => textContent.toLowerCase());

const mainButton = () => controls().findLast((control) => control.dataset.kind === "primary");

/** Types in every field, finishes in this way, takes back any move, and looks again. */
async function typeAndLookAgain(place, finish) {
  await place.afresh();
  for (const input of inputs()) type(input, input.inputMode ? input.value || "1" : `${input.value}1`);
  await settled();
  const control = finish();
  if (!control) return;
  await tapAndUndo(place, control, "with every field typed in");
  await look(place, "Close");
}

/** With a space between elements, so that a figure does not run into a name such as “9mm round”. */
const wordsIn = ({ innerHTML }) => innerHTML.replace(/<(?:"[^"]*"|[^>"])*>/g, " ");

/** Every figure and tick on the sheet's tabs. The journal and the last result are left out, as they tell of the renaming. */
async function figuresOn({ session }) {
  const figures = {};
  for (const tab of tabsShown().filter((name) => name !== "log")) {
    await new Place(tab, sheetPath(session.head, tab), session).come();
    // The odds come later, when they are hard to count.
    const odds = [...document.querySelectorAll(".odds")];
    const shown = [...document.querySelectorAll(".scores, .pane > :not(.last-roll)")];
    figures[tab] = shown.flatMap((part) => [
      odds
        .reduce((text, each) => text.replace(wordsIn(each), ""), wordsIn(part))
        .match(/\d+/g)
        // A list may be in order of name.
        ?.sort()
        .join(" "),
      part.querySelectorAll("[aria-pressed=true]").length,
    ]);
  }
  return figures;
}

const namesInForm = () => inputs().filter((input) => input.value && /\bname$/i.test(labelOf(input)));

/** Renames whatever this form names, and saves it through every dialog below. */
async function rename(place) {
  await place.afresh([]);
  const before = await figuresOn(place);
  await place.afresh();
  for (const input of namesInForm()) type(input, `Old ${input.value}`);
  await settled();
  for (let left = layers.peek().length; left > 0 && mainButton(); left--) await press(mainButton());
  const isNew = /^(Add|New|Copy)/.test(place.taps.at(-1).name);
  if (place.session.toUndo.peek() && !isNew)
    hold("label", `${place} › renamed`, difference(before, await figuresOn(place)));
}

async function atPlace(place, kind) {
  const isFormOfItsKind = inputs().length > 0 && isFirst(`form ${kind} ${nameOf(mainButton() ?? top())}`);
  const isDialog = layers.peek().length > 0;
  const ways = isFirst(`ways ${kind}`) ? Object.keys(WAYS_OUT).slice(0, isDialog ? undefined : 1) : [];
  const isRenamed = isDialog && place.session && namesInForm().length > 0 && drafts().length === 0;
  // On the way here, a tap may have typed something.
  if (drafts().length === 0) for (const way of ways) await look(place, way);
  if (isFormOfItsKind && place.session) {
    await typeAndLookAgain(place, mainButton);
    if (isDialog) await typeAndLookAgain(place, () => controlFor({ name: "Close", place: 0 }));
  }
  if (isRenamed) await rename(place);
  return isFormOfItsKind || isRenamed || ways.length > 0;
}

async function tapAndUndo(place, control, about = "") {
  const { session } = place;
  const before = place.kept();
  await press(control);
  if (!session?.toUndo.peek()) return;
  while (session.toUndo.peek() && (await session.undo()));
  await settled();
  hold("whole", `${place} › ${nameOf(control)} ${about} › Undo`, difference(before, place.kept()));
  return true;
}

async function atTap(place, control) {
  const { session } = place;
  const [name, words, sheet] = [nameOf(control), control.textContent, session?.sheet.peek()];
  const where = `${place} › ${name}`;
  const before = everything(place);
  const isSaving = /^(Save|Done|Rename)/.test(name) && drafts().length === 0;
  const isBlocked = control.getAttribute("aria-disabled");
  act.mockClear();
  const isMove = await tapAndUndo(place, control);
  const [{ move } = {}] = act.mock.calls[0] ?? [];

  // The editor of a new thing has nothing to save until it is filled in, and a copy is new as it stands.
  const isNew =
    top().querySelector("[aria-invalid]")?.value === "" || /^(Copy|Start from)/.test(place.taps.at(-1)?.name);
  // To save a placeholder as it stands is to say that it is right.
  const confirms = session?.journal.peek().at(-2)?.lines[0].text.startsWith("Confirmed");
  if (isSaving && !isNew && !confirms) {
    const error = thrown.pop() ?? notice.peek() ?? top().querySelector(".field [role=alert]")?.textContent;
    hold("saving", where, error ?? (isMove ? "a move" : difference(before, everything(place))));
  }
  if (isBlocked) hold("preview", where, isMove && "it was shown as unavailable");
  const [shown] = /[<>]?(?<![\d.])\d{1,3}%/.exec(words) ?? [];
  if (shown && isMove) {
    const chance = percent(chanceOfSuccess(await loadGame(sheet.head.game), sheet, move));
    hold("preview", where, !shown.endsWith(chance) && `it says ${shown}, and the move has ${chance}`);
  }
  if (thrown.length > 0) hold("saving", where, thrown.pop());
}

async function walkSheet(about, game, sheet, watchers) {
  const session = await mount(game, sheet);
  for (const tab of watchers.tabs ?? tabsShown()) {
    const place = new Place(`${about}, ${tab}`, sheetPath(session.head, tab), session);
    await walk(place, watchers);
    await place.restore();
  }
}

/** These come only after a fault, from a sheet that has been deleted, or from a code. */
const APART = ["UnsavedWarning", "ConfirmErasing", "JoinCopies", "AskIfNewer", "AskWhose", "GiftPreview"];

/** Walks these sheets and screens, which between them must open every dialog of the files that `isOwn` picks. */
export function holdToTheLaws({ sheets, packs = [], paths = [], isOwn }) {
  beforeAll(async () => {
    const watchers = { atPlace, atTap };
    for (const [about, game, sheet] of sheets) await walkSheet(about, game, sheet, watchers);
    for (const [about, sheet] of packs)
      await walkSheet(about, "quest", sheet, { ...watchers, tabs: ["sheet"] });
    for (const path of paths) await walk(new Place(path, path), watchers);
  }, 600_000);

  test.each([
    ["Looking changes nothing", "looking"],
    ["Saving what is unchanged changes nothing", "saving"],
    ["A preview is the result", "preview"],
    ["All or nothing", "whole"],
    ["A name is a label", "label"],
  ])("%s", (_, law) => {
    expect(broken[law].join("\n")).toBe("");
    expect(tried[law]).toBeGreaterThan(10);
  });

  test("the walk comes to every dialog", () => {
    const opened = readdirSync("src/ui", { recursive: true })
      .filter((file) => file.endsWith(".tsx") && isOwn(file))
      .flatMap((file) => [
        ...readFileSync(`src/ui/${file}`, "utf8").matchAll(
          /(?:openLayer|instead|\.open)\([^<;]*<([A-Z]\w+)\s/g,
        ),
      ]);
    expect(
      opened.map(([, name]) => name).filter((name) => !drawn.has(name) && !APART.includes(name)),
    ).toEqual([]);
  });
}

/** There are two walks, of about one length, so that two cores can share them. */
export const isOfQuestSheets = (file) => !/^(games.(aq|gm|quest.(create|rule-sets))|app)\b/.test(file);
