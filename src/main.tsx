import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { followKeyboard } from "./platform/keyboard.ts";
import { askToPersist } from "./platform/persistence.ts";
import { beforeUpdate, update, watchForUpdates } from "./platform/updates.ts";
import { saveNow, saveStatus } from "./state/saving.ts";
import { sessions } from "./state/sessions.ts";
import { setting } from "./state/shelf.ts";
import { hear } from "./state/windows.ts";
import { App } from "./ui/App.tsx";
import { loadDisplayFace } from "./ui/display-face.ts";
import { launch } from "./ui/launch.ts";
import { guardAgainstDoubleTaps } from "./ui/shell/double-taps.ts";
import { loadEverything } from "./ui/shell/lazy.tsx";
import "./ui/theme.css";

const launching = launch();
const showDisplayFace = loadDisplayFace();

void launching.then(() => {
  showDisplayFace();
  render(<App />, document.getElementById("app") as HTMLElement);
  watchForUpdates();
});

if (visualViewport) followKeyboard(visualViewport);

const wantsWakeLock = computed(() => setting("wakeLock"));
effect(() => {
  if (!wantsWakeLock.value) return undefined;
  // It is off unless the player asks, so its code is no part of a launch.
  const holding = import("./platform/wake-lock.ts").then(
    ({ keepAwake }) => keepAwake(),
    () => undefined,
  );
  return () => void holding.then((release) => release?.());
});

effect(() => {
  if (sessions.value.size > 0 && saveStatus.value === "saved") askToPersist();
});

// Once another window takes the update, this build's files are gone from the cache.
effect(() => {
  if (update.value === "waiting") beforeUpdate(loadEverything);
});

document.addEventListener("visibilitychange", () => {
  // A page that was frozen in the background has missed other windows' news.
  if (document.hidden) void saveNow();
  else hear("everything");
});

addEventListener("click", guardAgainstDoubleTaps, { capture: true });
addEventListener("beforeunload", (event) => {
  if (typeof saveStatus.peek() === "object") event.preventDefault();
});
