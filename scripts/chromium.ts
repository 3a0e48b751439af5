import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { installPackages } from "./system.ts";

const NAMES = ["chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "chrome.exe"];

const HEADLESS_SHELL = "chromium-headless-shell";

const USUAL_PLACES = [
  "/opt/google/chrome/chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ...["PROGRAMFILES", "LOCALAPPDATA"].map((root) =>
    join(process.env[root] ?? "", "Google/Chrome/Application/chrome.exe"),
  ),
];

/** Ubuntu has a stand-in of the same name that only says to install a snap. Windows would open a window. */
const works = (path: string): boolean =>
  existsSync(path) && (process.platform === "win32" || spawnSync(path, ["--version"]).status === 0);

const onPath = (name: string): string[] =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));

const find = (): string | undefined =>
  [...NAMES.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()].find(works);

function install(): string | undefined {
  installPackages(["chromium", HEADLESS_SHELL, "fonts-noto-core", "fonts-roboto-unhinted"]);
  if (!find()) spawnSync("npx playwright install chromium", { shell: true, stdio: "inherit" });
  return find();
}

/** The browser that tests drive: the one named in CHROME_PATH, one that is here, or one installed now. */
export function chromiumPath(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, and there is no such file.`);
  const path = chosen || (find() ?? install());
  if (!path)
    throw new Error(
      "No Chrome or Chromium was found, and none could be installed. Install one, or set CHROME_PATH to its executable.",
    );
  // Playwright's workers inherit this, and need not look again.
  process.env.CHROME_PATH = path;
  return path;
}

/** The same engine with no browser around it, where there is one. It takes two fifths off a short test. */
export function quickChromiumPath(): string {
  const isChosen = Boolean(process.env.CHROME_PATH);
  const whole = chromiumPath();
  process.env.QUICK_CHROME_PATH ??= (isChosen ? undefined : onPath(HEADLESS_SHELL).find(works)) ?? whole;
  return process.env.QUICK_CHROME_PATH;
}

/** This list replaces Playwright's, so it repeats those that matter here. */
const UNWANTED_FEATURES = [
  // Two pages of the address bar's own, which would load with every window and take a core from the app.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // These go to the network.
  "AimEnabled",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  // These get in Playwright's way.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "PaintHolding",
];

/** Keeps the browser itself idle, and off the network. */
export const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  `--disable-features=${UNWANTED_FEATURES}`,
];
