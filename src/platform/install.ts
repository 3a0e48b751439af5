import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

const offer = signal<InstallPrompt | undefined>();
const installed = signal(
  matchMedia("(display-mode: standalone)").matches || (navigator as { standalone?: boolean }).standalone,
);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer.value = event as InstallPrompt;
});
addEventListener("appinstalled", () => {
  installed.value = true;
});

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const isApplePhone = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

export function installRoute(): "installed" | "needs-https" | "button" | "iphone" | "menu" {
  if (installed.value) return "installed";
  if (!isSecureContext) return "needs-https";
  if (isApplePhone) return "iphone";
  return offer.value ? "button" : "menu";
}

export async function install(): Promise<void> {
  const prompt = offer.value;
  offer.value = undefined;
  await prompt?.prompt();
}

export const isInstalledOnApple = (): boolean => isApplePhone && installRoute() === "installed";
