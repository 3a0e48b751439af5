export type CameraState = "starting" | "on" | "refused" | "missing" | "busy" | "insecure";

const FAULTS: Record<string, CameraState> = {
  NotAllowedError: "refused",
  SecurityError: "refused",
  NotFoundError: "missing",
  NotSupportedError: "missing",
};

const WANTED = { video: { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } } };

/** Shows the back camera in `video` whenever the page is in view, until the returned function is called. */
export function runCamera(video: HTMLVideoElement, report: (state: CameraState) => void): () => void {
  let release = (): void => {};

  async function follow(): Promise<void> {
    release();
    if (document.hidden) return;
    if (!navigator.mediaDevices) return report(isSecureContext ? "missing" : "insecure");
    let isWanted = true;
    let stream: MediaStream | undefined;
    const stop = (): void => {
      isWanted = false;
      for (const track of stream?.getTracks() ?? []) track.stop();
    };
    release = stop;
    try {
      stream = await navigator.mediaDevices.getUserMedia(WANTED);
    } catch (error) {
      if (isWanted) report(FAULTS[(error as Error).name] ?? "busy");
      return;
    }
    // The screen may have been left while the phone was asking.
    if (!isWanted) return stop();
    for (const track of stream.getTracks()) track.onended = () => report("busy");
    video.srcObject = stream;
    report("on");
  }

  void follow();
  document.addEventListener("visibilitychange", follow);
  return () => {
    document.removeEventListener("visibilitychange", follow);
    release();
  };
}
