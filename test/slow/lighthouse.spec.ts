import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { chromiumPath } from "../../scripts/chromium.ts";
import { expect, test } from "../browser/fixtures.ts";
import { freePort } from "./webdriver.ts";

test("Lighthouse gives a first visit 100 for accessibility and best practices", async ({
  server,
  launchOptions,
}) => {
  const port = await freePort();
  const browser = await chromium.launch({
    ...launchOptions,
    executablePath: chromiumPath(),
    args: [...launchOptions.args, `--remote-debugging-port=${port}`],
  });
  const { lhr } = await lighthouse(server.url, {
    port,
    onlyCategories: ["accessibility", "best-practices", "performance"],
  });
  await browser.close();
  const scores = Object.fromEntries(Object.values(lhr.categories).map(({ id, score }) => [id, score * 100]));
  // Performance depends on the machine, so it is reported and not asserted.
  console.log("Lighthouse, mobile:", scores);
  expect(scores).toMatchObject({ accessibility: 100, "best-practices": 100 });
});
