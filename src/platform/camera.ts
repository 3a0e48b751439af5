import { type ReadonlySignal, signal } from "@preact/signals";

/** It is "frozen" when the phone says that it runs, and no pictures come. */
export type CameraState = "starting" | "on" | "frozen" | "refused" | "missing" | "busy" | "insecure";

export interface Camera {
  state: ReadonlySignal<CameraState>;
  /** Call it within a tap: outside one, WebKit repeats an earlier refusal without asking. */
  ask(): void;
  /** This starts it again if it has been stopped. */
  showIn(video: HTMLVideoElement): void;
  stop(): void;
}

const FAULTS: Record<string, CameraState> = {
  NotAllowedError: "refused",
  SecurityError: "refused",
  NotFoundError: "missing",
  NotSupportedError: "missing",
};
const WANTED = { video: { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } } };
const PATIENCE_MS = 3000;

/** Asks for the back camera at once, and runs it whenever the page is in view until it is stopped. */
export function startCamera(): Camera {
  const state = signal<CameraState>("starting");
  let viewer: HTMLVideoElement | undefined;
  let stream: MediaStream | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let askings = 0;

  function expectFrame(): void {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => (state.value = "frozen"), PATIENCE_MS);
  }

  function show(): void {
    const [video, shown] = [viewer, stream];
    if (!video || !shown) return;
    video.srcObject = shown;
    expectFrame();
    // Firefox has the callback only from version 132.
    const onNextFrame = (seen: () => void): unknown =>
      video.requestVideoFrameCallback?.(seen) ?? video.addEventListener("timeupdate", seen, { once: true });
    onNextFrame(function seen() {
      if (stream !== shown) return;
      state.value = "on";
      expectFrame();
      onNextFrame(seen);
    });
  }

  function release(): void {
    askings += 1;
    clearTimeout(watchdog);
    for (const track of stream?.getTracks() ?? []) track.stop();
    stream = undefined;
  }

  async function ask(): Promise<void> {
    release();
    if (document.hidden) return;
    const asking = askings;
    state.value = navigator.mediaDevices ? "starting" : isSecureContext ? "missing" : "insecure";
    const given = await navigator.mediaDevices?.getUserMedia(WANTED).catch((error: Error) => {
      if (asking === askings) state.value = FAULTS[error.name] ?? "busy";
    });
    // The screen may have been left while the phone was asking.
    if (asking !== askings) for (const track of given?.getTracks() ?? []) track.stop();
    else stream = given ?? undefined;
    if (asking === askings) show();
  }

  let isRunning = false;
  function run(): void {
    if (isRunning) return;
    isRunning = true;
    void ask();
    document.addEventListener("visibilitychange", ask);
  }

  run();
  return {
    state,
    ask: () => void ask(),
    showIn(video) {
      run();
      viewer = video;
      show();
    },
    stop() {
      isRunning = false;
      document.removeEventListener("visibilitychange", ask);
      release();
    },
  };
}
