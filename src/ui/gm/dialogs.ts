import { lazyDialog } from "../shell/lazy.tsx";
/* The table's dialogs, each loaded on first use. */

export const openCard = lazyDialog(() => import("./party/CardDialog.tsx").then((m) => m.CardDialog));
export const openRecruit = lazyDialog(() => import("./party/Recruit.tsx").then((m) => m.Recruit));
export const openSecretCheck = lazyDialog(() =>
  import("./party/SecretCheckDialog.tsx").then((m) => m.SecretCheckDialog),
);
export const openHandOver = lazyDialog(() => import("./party/HandOver.tsx").then((m) => m.HandOver));

export const openWaiting = lazyDialog(() => import("./party/WaitingDialog.tsx").then((m) => m.WaitingDialog));
export const openCardEditor = lazyDialog(() => import("./party/CardEditor.tsx").then((m) => m.CardEditor));
