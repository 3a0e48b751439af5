import { readFileSync } from "node:fs";
import { test } from "@playwright/test";

/** A phone cuts its own shape from a full-bleed icon, and promises to spare only the middle 80%. */
const ICONS = [
  { file: "icon-192", size: 192, scale: 1, bleed: false },
  { file: "icon-512", size: 512, scale: 1, bleed: false },
  { file: "icon-maskable", size: 512, scale: 0.8, bleed: true },
  { file: "apple-touch-icon", size: 180, scale: 1, bleed: true },
];

test.use({ isMobile: false });

test("icons", async ({ page }) => {
  for (const { file, size, scale, bleed } of ICONS) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(
      `<body style="margin: 0; background: ${bleed ? "#46301f" : "none"}">
        <style>svg { display: block; scale: ${scale} }</style>${readFileSync("public/icon.svg", "utf8")}`,
    );
    await page.screenshot({ path: `public/${file}.png`, omitBackground: true });
  }
});
