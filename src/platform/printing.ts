import { installRoute, isApplePhone } from "./install.ts";

/** `print()` can do nothing in an installed iOS app, and gives no sign of it. */
export const canPrint = (): boolean => !(isApplePhone && installRoute() === "installed");

/** Resolves to false if the share sheet could not open. A player who closes it has not met a fault. */
export async function shareToPrint(file: File): Promise<boolean> {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    return (error as Error).name === "AbortError";
  }
}
