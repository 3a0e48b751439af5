import { lazyDialog } from "../shell/lazy.tsx";

/* The dialogs that open from more than one part of a character, each loaded on first use. */

export const openAttack = lazyDialog(async () => (await import("./melee/AttackDialog.tsx")).AttackDialog);
export const openCheck = lazyDialog(async () => (await import("./CheckDialog.tsx")).CheckDialog);
export const openSuffer = lazyDialog(async () => (await import("./SufferDialog.tsx")).SufferDialog);
export const openPriesthood = lazyDialog(
  async () => (await import("./magic/PriesthoodDialog.tsx")).PriesthoodDialog,
);
export const openTime = lazyDialog(async () => (await import("./TimeDialog.tsx")).TimeDialog);

export const openEffects = lazyDialog(async () => (await import("./Effects.tsx")).EffectsDialog);
export const openSu = lazyDialog(async () => (await import("./PoolDialogs.tsx")).SuDialog);

export const openIncoming = lazyDialog(
  async () => (await import("./melee/IncomingDialog.tsx")).IncomingDialog,
);
