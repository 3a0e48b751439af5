import { installRoute, isApplePhone } from "./install.ts";

/** `print()` can do nothing in an installed iOS app, and gives no sign of it. */
export const canPrint = (): boolean => !(isApplePhone && installRoute() === "installed");
