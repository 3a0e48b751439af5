import { expect } from "@playwright/test";
import axe from "axe-core";

/** Runs in the page. */
function layoutFaults() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const describe = (element) => element.outerHTML.slice(0, 120);
  const controls = [...top.querySelectorAll("button, a, input, select, textarea, summary")].filter((each) =>
    each.checkVisibility(),
  );
  const isSmall = (control) => Math.min(control.offsetWidth, control.offsetHeight) < 44;
  const scrollsSideways = (box) =>
    box.scrollWidth > box.clientWidth + 1 && getComputedStyle(box).overflowX === "auto";
  function spills(box) {
    const words = [...box.childNodes].find(({ data }) => data?.trim());
    if (!words || !(box instanceof HTMLElement) || !box.checkVisibility()) return false;
    const range = new Range();
    range.selectNode(words);
    const { right } = range.getBoundingClientRect();
    const boxes = [box, box.parentElement];
    return (
      boxes.every((each) => getComputedStyle(each).overflowX === "visible") &&
      boxes.some((each) => each.offsetWidth > 0 && right > each.getBoundingClientRect().right + 2)
    );
  }
  return [
    ...[...top.querySelectorAll("*")].filter(spills).map((box) => `Spills out of its box: ${describe(box)}`),
    ...controls.filter(isSmall).map((control) => `Under 44 px: ${describe(control)}`),
    ...[top, ...top.querySelectorAll(":not(textarea)")]
      .filter(scrollsSideways)
      .map((box) => `Scrolls sideways: ${describe(box)}`),
    ...(document.documentElement.scrollWidth > innerWidth ? ["The page scrolls sideways"] : []),
  ];
}

export async function expectSoundLayout(page, screen) {
  expect.soft(await page.evaluate(layoutFaults), screen).toEqual([]);
}

/** `runOnly` keeps it to some of axe's rules. */
export async function expectAccessible(page, screen, runOnly) {
  // Once a page, since loading axe takes longer than running it.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async (options) => (await window.axe.run({ resultTypes: ["violations"], ...options })).violations,
    runOnly && { runOnly },
  );
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`)),
      screen,
    )
    .toEqual([]);
}
