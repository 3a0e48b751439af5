import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { hasProgram, installPackages } from "../../scripts/system.ts";

const PACKAGES = ["webkit2gtk-driver", "xvfb", "xauth", "dbus-x11"];
const PROGRAMS = ["WebKitWebDriver", "xvfb-run", "xauth", "dbus-launch"];

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const miniBrowser = () =>
  readdirSync("/usr/lib")
    .flatMap((arch) =>
      ["webkit2gtk-4.1", "webkitgtk-6.0"].map((kit) => `/usr/lib/${arch}/${kit}/MiniBrowser`),
    )
    .find(existsSync);

/** WebKitGTK under a virtual display, driven by plain WebDriver. */
export async function startWebKit(home) {
  if (!PROGRAMS.every(hasProgram)) installPackages(PACKAGES, "--no-install-recommends");
  if (!PROGRAMS.every(hasProgram))
    throw new Error(`This test needs Debian's or Ubuntu's ${PACKAGES.join(", ")}.`);
  const port = await freePort();
  const env = { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  const driver = spawn("xvfb-run", ["-a", "dbus-run-session", "WebKitWebDriver", `--port=${port}`], {
    env,
    detached: true,
    stdio: "ignore",
  });

  async function send(path, body) {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const stop = () => process.kill(-driver.pid);
  try {
    await expect(() => send("/status")).toPass({ timeout: 60_000 });
    const options = { binary: miniBrowser(), args: ["--automation"] };
    const { sessionId } = await send("/session", {
      capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } },
    });
    return { command: (path, body = {}) => send(`/session/${sessionId}/${path}`, body), stop };
  } catch (error) {
    stop();
    throw error;
  }
}

/** Uses the app at `url` by the names of its controls. */
export function driverFor(command, url) {
  const run = (script) => command("execute/sync", { script: `return ${script}`, args: [] });
  async function find(xpath) {
    const [found] = await command("elements", { using: "xpath", value: xpath });
    if (found) return Object.values(found)[0];
    throw new Error(
      `No ${xpath} at ${await run("location.href")} in: ${await run("document.body.innerText")}`,
    );
  }
  // WebDriver does not wait for a control to appear or to take taps: it fails without tapping.
  const act = (xpath, action, body) =>
    expect(async () => {
      const element = await find(xpath);
      // WebDriver takes a control that lies under a sticky footer to be in view.
      await run(
        `document.evaluate(${JSON.stringify(xpath)}, document).iterateNext().scrollIntoView({ block: "nearest" })`,
      );
      await command(`element/${element}/${action}`, body);
    }).toPass({ timeout: 30_000 });
  async function tap(...names) {
    for (const name of names)
      await act(
        `(//button[@aria-label="${name}" or ${/^\d$/.test(name) ? `.="${name}"` : `starts-with(normalize-space(), "${name}")`}])[last()]`,
        "click",
      );
  }
  return {
    visit: (path) => command("url", { url: url + path }),
    reload: () => command("refresh"),
    run,
    tap,
    toggle: tap,
    type: (label, text) => act(`//input[@id=//label[.="${label}"]/@for]`, "value", { text }),
  };
}
