import { cpus } from "node:os";
import { chromium, test } from "@playwright/test";
import { build } from "vite";
import { serviceWorker } from "../../scripts/service-worker.ts";
import { newQuest } from "../../src/rules/quest/attempts.ts";
import { CLASSIC_FIGHTING_FANTASY } from "../../src/rules/quest/books/classic.ts";
import { boutOf } from "../../src/rules/quest/fight/bout.ts";
import { fightOdds, luckOdds } from "../../src/rules/quest/fight/odds.ts";
import { atOnce } from "../../src/rules/quest/fight/outcomes.ts";
import { begun, freshEnemy } from "../../src/rules/quest/fight/sides.ts";
import { usualFight } from "../../src/rules/quest/fight/ways.ts";
import { startingProgress } from "../../src/rules/quest/outfit.ts";
import { codesShown, phoneWithCamera } from "../browser/camera.ts";
import { Player } from "../browser/player.ts";
import { serve } from "../browser/server.ts";
import { crowdedBackup, priestBackup, questBackup, tableBackup } from "./backups.ts";
import {
  alternating,
  installStopwatch,
  median,
  SLOWDOWN,
  timeLaunch,
  timeTap,
  timeTyping,
  timeUntil,
} from "./stopwatch.ts";

const ROUNDS = { launch: 15, tap: 31, slow: 5 };
const FRESH = { sheets: 1, entries: 0, sections: 0, attempts: 0 };
const TENTH = { sheets: 20, entries: 1000, sections: 40, attempts: 3 };
const FULL = { sheets: 200, entries: 10_000, sections: 400, attempts: 30 };

/** A browser with a profile on disk, the app installed and the server stopped. */
async function phone(name, folder, backup) {
  const { launchOptions, viewport } = test.info().project.use;
  const context = await chromium.launchPersistentContext(test.info().outputPath(name), {
    ...launchOptions,
    viewport,
  });
  await context.addInitScript(installStopwatch);
  const server = await serve(folder);
  const player = new Player(context.pages()[0], server.url);
  await player.page.goto(server.url);
  await player.installed();
  server.stop();
  if (backup) {
    await player.tap("Settings");
    await player.offerBackup(backup);
    await player.sees("In this backup");
    await player.tap("Import", "See my sheets");
  }
  player.devtools = await context.newCDPSession(player.page);
  return player;
}

async function thenUndone(player, name) {
  const times = await timeTap(player, name);
  await player.tap("Undo");
  await player.saved();
  return times;
}

function print(title, samples, against, pick = (time) => time) {
  const medians = Object.fromEntries(
    Object.entries(samples).map(([name, times]) => [name, median(times.map(pick))]),
  );
  console.log(`\n${title}`);
  for (const [name, time] of Object.entries(medians)) {
    const other = against(name);
    const ratio = other && other !== name ? `${(time / medians[other]).toFixed(2)}× ${other}` : "";
    console.log(`  ${name.padEnd(24)}${time.toFixed(1).padStart(8)} ms  ${ratio}`);
  }
}

const itsBaseline = (name) => (name.includes(",") ? name.split(",")[0] : "baseline");

async function measureLaunch({ baseline, fresh, full, crowded, priest }) {
  const phones = {
    baseline,
    "Quest Sheet": fresh,
    "AQ character": priest,
    "Quest Sheet, full": full,
    "Quest Sheet, crowded": crowded,
  };
  const measures = Object.entries(phones).map(([name, player]) => [name, () => timeLaunch(player)]);
  print(
    "Offline launch to a usable sheet",
    await alternating(ROUNDS.launch, Object.fromEntries(measures)),
    itsBaseline,
  );
}

async function measureTaps({ baseline, fresh, full, crowded, priest, table }) {
  await table.open();
  await table.tap("Piranha attacks");
  const samples = await alternating(ROUNDS.tap, {
    baseline: () => timeTap(baseline, "Increase"),
    score: () => thenUndone(fresh, "Decrease Strength"),
    "score, full": () => thenUndone(full, "Decrease Strength"),
    "score, crowded": () => thenUndone(crowded, "Decrease Strength"),
    "fight round": () => thenUndone(fresh, "Fight round"),
    "fight round, full": () => thenUndone(full, "Fight round"),
    "fight round, crowded": () => thenUndone(crowded, "Fight round"),
    "AQ attack": () => timeTap(priest, "Attack"),
    "GM's attack": () => thenUndone(table, "Bite at Cy"),
  });
  print("Tap to painted", samples, itsBaseline, ({ painted }) => painted);
  print("Tap to saved", samples, itsBaseline, ({ saved }) => saved);
}

async function measureAtSize({ tenth, full }) {
  async function map(player) {
    await player.open();
    return timeUntil(player, "Map", "[data-section]");
  }
  async function exporting(player) {
    await player.open();
    await player.tap("Home", "Settings");
    return timeUntil(player, "Export backup", "dialog [data-kind=primary]");
  }
  async function searching(player) {
    await player.open();
    await player.tab("Log");
    return timeTyping(player, "Search notes, pack and journal", "skill test", "[data-searched]");
  }
  for (const [title, measure] of [
    ["Searching the whole sheet, first time", searching],
    ["Opening the map, first time", map],
    ["Exporting everything", exporting],
  ]) {
    print(
      title,
      await alternating(ROUNDS.slow, { tenth: () => measure(tenth), full: () => measure(full) }),
      () => "tenth",
    );
  }
}

async function measureScans(senders) {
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
  print("From Scan to the preview", samples, () => undefined);
  await scanner.page.context().close();
}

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

function measureOdds() {
  const timing = (work, scores, enemies) => {
    const rules = CLASSIC_FIGHTING_FANTASY;
    const { state } = newQuest(rules, startingProgress(rules, scores));
    const bout = boutOf(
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
      atOnce(work(bout));
      return performance.now() - start;
    });
  };
  const samples = {
    "one enemy": timing(fightOdds, [9, 20, 12], [[11, 18]]),
    "one enemy, with Luck": timing(luckOdds, [9, 20, 12], [[11, 18]]),
    "3 at once": timing(fightOdds, [9, 24, 12], Array(3).fill([9, 24])),
    "3 at once, with Luck": timing(luckOdds, [9, 24, 12], Array(3).fill([9, 24])),
  };
  print("Exact fight odds, in Node at full speed", samples, () => undefined);
}

test("benchmark", async () => {
  const outDir = test.info().outputPath("baseline-build");
  await build({
    configFile: false,
    root: "test/bench/baseline",
    base: "./",
    oxc: { jsx: { importSource: "preact" } },
    logLevel: "error",
    build: { outDir },
    plugins: [serviceWorker("Baseline")],
  });
  const phones = {
    baseline: await phone("baseline", outDir),
    fresh: await phone("fresh", "dist", questBackup(FRESH)),
    tenth: await phone("tenth", "dist", questBackup(TENTH)),
    full: await phone("full", "dist", questBackup(FULL)),
    crowded: await phone("crowded", "dist", crowdedBackup()),
    priest: await phone("priest", "dist", priestBackup()),
    table: await phone("table", "dist", tableBackup()),
  };
  const version = phones.fresh.page.context().browser().version();
  console.log(
    `Medians. Chromium ${version}, ${SLOWDOWN}× CPU slowdown, on ${cpus().length} × ${cpus()[0].model}`,
  );
  measureOdds();
  await measureLaunch(phones);
  await measureTaps(phones);
  await measureAtSize(phones);
  await measureScans({ AQ: phones.priest, "400 sections": phones.full });
  await measureHeap(phones.full);
  for (const { page } of Object.values(phones)) await page.context().close();
});
