import { cpus } from "node:os";
import { test } from "@playwright/test";
import { newQuest } from "../../src/rules/quest/attempts.ts";
import { fightContextOf } from "../../src/rules/quest/fight/context.ts";
import { atOnce } from "../../src/rules/quest/fight/effort.ts";
import { usualFight } from "../../src/rules/quest/fight/modes.ts";
import { fightOdds, luckOdds } from "../../src/rules/quest/fight/odds.ts";
import { begun, freshEnemy } from "../../src/rules/quest/fight/sides.ts";
import { startingProgress } from "../../src/rules/quest/outfit.ts";
import { CLASSIC_FIGHTING_FANTASY } from "../books.ts";
import { codesShown, phoneWithCamera } from "../browser/camera.ts";
import { crowdedBackup, priestBackup, questBackup, readerBackup } from "./backups.ts";
import { BIG_FIGHTS, timeBigFight } from "./big-fights.ts";
import { barePhone, bothWith, phoneWith } from "./phones.ts";
import {
  alternating,
  installStopwatch,
  median,
  SLOWDOWN,
  timeFrame,
  timeKey,
  timeLaunch,
  timeTap,
  timeTyping,
  timeUntil,
} from "./stopwatch.ts";

const ROUNDS = { launch: 11, tap: 21, slow: 7, big: 1 };
const FRESH = { sheets: 1, entries: 0, sections: 0, attempts: 0 };
const FULL = { sheets: 200, entries: 10_000, sections: 400, attempts: 30 };

/** "X, release 3" is what "X" is held against, and "X" is what "X, full" is. */
function print(title, samples, pick = (time) => time) {
  const medians = Object.fromEntries(
    Object.entries(samples).map(([name, times]) => [name, median(times.map(pick))]),
  );
  console.log(`\n${title}`);
  for (const [name, time] of Object.entries(medians)) {
    if (name.endsWith("release 3") || Number.isNaN(time)) continue;
    const [plain] = name.split(",");
    const ratios = Object.entries({
      "release 3": medians[`${name}, release 3`],
      [plain]: plain !== name && medians[plain],
      "the bare page": name !== "Bare page" && medians["Bare page"],
    }).flatMap(([other, its]) => (its ? `${(time / its).toFixed(2)}× ${other} (${its.toFixed(0)} ms)` : []));
    console.log(`  ${name.padEnd(28)}${time.toFixed(1).padStart(8)} ms  ${ratios.join(", ")}`);
  }
}

const onBoth = (name, { now, release }, measure) => ({
  [name]: () => measure(now),
  [`${name}, release 3`]: () => measure(release),
});

const switchOff = (...phones) =>
  Promise.all(
    phones.flatMap((each) => (each.now ? Object.values(each) : each)).map((phone) => phone.switchOff()),
  );

async function thenUndone(phone, name) {
  const times = await timeTap(phone, name);
  await phone.tap("Undo");
  await phone.saved();
  return times;
}

const cold =
  ({ route, move } = {}) =>
  async (phone) => {
    await phone.switchOn();
    const launch = await timeLaunch(phone, route);
    const first = move ? (await thenUndone(phone, move)).painted : Number.NaN;
    await phone.switchOff();
    return { launch, first };
  };

test.beforeAll(({ browser }) =>
  console.log(
    `Medians. Chromium ${browser.version()}, ${SLOWDOWN}× CPU slowdown, on ${cpus().length} × ${cpus()[0].model}`,
  ),
);

test("launches", async () => {
  const bare = await barePhone();
  const quest = await bothWith(({ questBackup }) => questBackup(FRESH));
  const priest = await bothWith(({ priestBackup }) => priestBackup());
  const full = await phoneWith("dist", questBackup(FULL));
  const crowded = await phoneWith("dist", crowdedBackup());
  await switchOff(bare, quest, priest, full, crowded);
  const samples = await alternating(ROUNDS.launch, {
    "Bare page": () => cold()(bare),

    ...onBoth("Quest Sheet", quest, cold({ move: "Fight round" })),
    "Quest Sheet, full": () => cold()(full),
    "Quest Sheet, crowded": () => cold()(crowded),
    ...onBoth("AQ character", priest, cold({ move: "Attack" })),
  });
  print("Cold launch, offline", samples, ({ launch }) => launch);
  print("The first move after it", samples, ({ first }) => first);
});

test("Home", async () => {
  const empty = await bothWith(() => undefined);
  const twelve = await bothWith(
    ({ questBackup, shelfBackup }) => shelfBackup?.(12) ?? questBackup({ ...FRESH, sheets: 12 }),
  );
  await switchOff(empty, twelve);
  const home = cold({ route: "#/" });
  const samples = await alternating(ROUNDS.launch, {
    ...onBoth("Empty", empty, home),
    ...onBoth("Twelve books", twelve, home),
  });
  print("Cold launch to Home, offline", samples, ({ launch }) => launch);
});

test("a reader's taps", async () => {
  const phone = await phoneWith("dist", readerBackup());
  const after = async (time, ...taps) => {
    const taken = await time;
    await phone.tap(...taps);
    await phone.saved();
    return taken;
  };
  const samples = await alternating(ROUNDS.tap, {
    Score: () => after(timeFrame(phone, "Decrease Strength"), "Undo"),
    "Score, opening its pad": () => after(timeFrame(phone, "Change Strength"), "Close"),
    "Score, opening Turn to": () => timeFrame(phone, "Turn to a section"),
    async "Score, turning"() {
      await phone.fill({ Section: 77 });
      return after(timeFrame(phone, "Turn to"), "Undo");
    },
    async "Score, a key in the line"() {
      await phone.tap("Add to the pack");
      await phone.fill({ "New item": "lose 1 strength, found 2 torches and a rop" });
      return timeKey(phone, "e");
    },
    "Score, adding the line": () => after(timeFrame(phone, "Add item"), "Undo"),
    async "Score, back to the Sheet tab"() {
      await phone.tab("Attempts");
      return timeFrame(phone, "Sheet");
    },
  });
  print("A reader's taps, against a score change", samples);
  await phone.switchOff();
});

test("taps", async () => {
  const bare = await barePhone();
  const quest = await bothWith(({ questBackup }) => questBackup(FRESH));
  const lucky = await phoneWith("dist", questBackup({ ...FRESH, rules: CLASSIC_FIGHTING_FANTASY }));
  const priest = await bothWith(({ priestBackup }) => priestBackup());
  const table = await bothWith(({ tableBackup }) => tableBackup());
  const full = await phoneWith("dist", questBackup(FULL));
  const crowded = await phoneWith("dist", crowdedBackup());

  const score = (phone) => thenUndone(phone, "Decrease Strength");
  const round = (phone) => thenUndone(phone, "Fight round");
  const samples = await alternating(ROUNDS.tap, {
    "Bare page": () => timeTap(bare, "Increase"),
    ...onBoth("Score", quest, score),
    "Score, full": () => score(full),
    "Score, crowded": () => score(crowded),
    ...onBoth("Round", quest, round),
    "Round, full": () => round(full),
    "Round, crowded": () => round(crowded),
    ...onBoth("Round with both odds", { ...quest, now: lucky }, round),
    ...onBoth("AQ attack", priest, (phone) => timeTap(phone, "Attack")),
    ...onBoth("GM's attack", table, (phone) => thenUndone(phone, "Bite at Cy")),
  });
  print("Tap to painted", samples, ({ painted }) => painted);
  print("Tap to saved", samples, ({ saved }) => saved);
  await switchOff(bare, quest, lucky, priest, table, full, crowded);
});

test("a full sheet", async () => {
  const full = await bothWith(({ questBackup }) => questBackup(FULL));
  async function map(phone) {
    await phone.open();
    return timeUntil(phone, "Map", "[data-section]");
  }
  async function searching(phone) {
    await phone.open();
    await phone.tab("Log");
    return timeTyping(phone, "Search notes, pack and journal", "skill test", "[data-searched]");
  }
  const measures = { ...onBoth("First search", full, searching), ...onBoth("First map", full, map) };
  print("On the full sheet", await alternating(ROUNDS.slow, measures));
  await measureHeap(full.now);
  await switchOff(full);
});

test("the shelf", async () => {
  const phone = await phoneWith("dist", questBackup(FRESH));
  const samples = await alternating(ROUNDS.slow, {
    async Score() {
      await phone.open();
      await phone.tap("Decrease Strength", "Undo");
      return (await thenUndone(phone, "Decrease Strength")).painted;
    },
    async "Score, opening the shelf"() {
      await phone.tap("Home", "New Quest Sheet");
      return timeUntil(phone, "Choose a book", ".shelf .cover");
    },
    "Score, searching it": () => timeTyping(phone, "Title or number", "wizard", ".shelf[data-searched]"),
  });
  print("The shelf of books, against a score change", samples);
  await phone.switchOff();
});

test("scans", async () => {
  const senders = {
    AQ: await phoneWith("dist", priestBackup()),
    "400 sections": await phoneWith("dist", questBackup(FULL)),
  };
  const scanner = await phoneWithCamera(test.info(), "scanner");
  await scanner.page.context().addInitScript(installStopwatch);
  scanner.devtools = await scanner.page.context().newCDPSession(scanner.page);
  const samples = {};
  for (const [name, sender] of Object.entries(senders)) {
    await sender.open();
    await sender.tap("Sheet options", "Send to a phone");
    const codes = await codesShown(sender);
    await scanner.faces(codes.map((png) => ({ png })));
    async function scan() {
      await scanner.open();
      return timeUntil(scanner, "Scan", "dialog [data-kind=primary]");
    }
    Object.assign(samples, await alternating(ROUNDS.slow, { [`${name}, ${codes.length} codes`]: scan }));
  }
  print("From Scan to the preview", samples);
  await scanner.page.context().close();
  await switchOff(...Object.values(senders));
});

async function measureHeap(player) {
  await player.open();
  console.log("\nHeap, at full size");
  for (let moves = 500; moves <= 2500; moves += 500) {
    await player.button("Decrease Strength").evaluate(async (decrease) => {
      for (let move = 0; move < 500; move++) {
        (move % 2 ? decrease.parentNode.lastChild : decrease).click();
        await new Promise(requestAnimationFrame);
      }
    });
    await player.saved();
    await player.devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await player.devtools.send("Runtime.getHeapUsage");
    console.log(`  after ${String(moves).padStart(4)} moves ${(usedSize / 1e6).toFixed(2).padStart(8)} MB`);
  }
}

test("big fights", async () => {
  const phone = await phoneWith("dist");
  for (const [name, fight] of Object.entries(BIG_FIGHTS)) {
    const runs = [];
    for (let run = 0; run < ROUNDS.big; run++) runs.push(await timeBigFight(phone, fight));
    console.log(`\n${name}, at full speed: ${runs[0].shown}`);
    for (const moment of ["form", "relaunch", "round"]) {
      const [wait, work] = ["wait", "work"].map((time) => median(runs.map((run) => run[moment][time])));
      const long = runs.map((run) => run[moment].longTasks.map(Math.round).join("+") || "none").join(", ");
      console.log(
        `  ${moment.padEnd(10)}${wait.toFixed(0).padStart(6)} ms, ${work.toFixed(0)} ms of CPU. Tasks over 50 ms: ${long}`,
      );
    }
  }
  await phone.switchOff();
});

test("odds", () => {
  const timing = (work, scores, enemies) => {
    const rules = CLASSIC_FIGHTING_FANTASY;
    const { state } = newQuest(rules, startingProgress(rules, scores));
    const fightContext = fightContextOf(
      state,
      begun(state, {
        ...usualFight(
          rules,
          enemies.map((enemy) => freshEnemy(...enemy)),
        ),
        together: true,
      }),
    );
    return Array.from({ length: 9 }, () => {
      const start = performance.now();
      atOnce(work(fightContext));
      return performance.now() - start;
    });
  };
  const samples = {
    "one enemy": timing(fightOdds, [9, 20, 12], [[11, 18]]),
    "one enemy, with Luck": timing(luckOdds, [9, 20, 12], [[11, 18]]),
    "3 at once": timing(fightOdds, [9, 24, 12], Array(3).fill([9, 24])),
    "3 at once, with Luck": timing(luckOdds, [9, 24, 12], Array(3).fill([9, 24])),
  };
  print("Exact fight odds, in Node at full speed", samples);
});
