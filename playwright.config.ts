import { defineConfig } from "@playwright/test";
import { chromiumPath, QUIET_FLAGS, quickChromiumPath } from "./scripts/chromium.ts";

const MINUTE = 60_000;
/** These race a clock or a film, so they have the machine to themselves. */
const TIMED = /double-taps|transfer|evening/;
/** Precaching the app would be a third of a short test's time, so a file that needs it says so. */
const NO_PRECACHE = { serviceWorkers: "block" } as const;

const QUICK = { launchOptions: { executablePath: quickChromiumPath(), args: QUIET_FLAGS } };
const WHOLE_BROWSER = { launchOptions: { executablePath: chromiumPath(), args: QUIET_FLAGS } };

export default defineConfig({
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  timeout: 2 * MINUTE,
  expect: { timeout: 15_000 },
  use: {
    ...QUICK,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    locale: "en-GB",
    reducedMotion: "reduce",
    actionTimeout: 15_000,
  },
  projects: [
    { name: "e2e", testDir: "test/e2e", use: NO_PRECACHE },
    { name: "slow", testDir: "test/slow", testIgnore: TIMED, timeout: 15 * MINUTE, use: NO_PRECACHE },
    { name: "timed", testDir: "test/slow", testMatch: TIMED, timeout: 15 * MINUTE, use: NO_PRECACHE },
    { name: "bench", testDir: "test/bench", testMatch: "bench.ts", timeout: 30 * MINUTE, use: WHOLE_BROWSER },
    { name: "artwork", testDir: "scripts/artwork", testMatch: "*.ts", use: WHOLE_BROWSER },
  ],
});
