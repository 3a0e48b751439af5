import { lazyDialog } from "../shell/lazy.tsx";

/* The table's dialogs, each loaded on first use. */

export const openCard = lazyDialog(() => import("./party/CardDialog.tsx"));
export const openRecruit = lazyDialog(() => import("./party/Recruit.tsx"));
export const openSecretCheck = lazyDialog(() => import("./party/SecretCheckDialog.tsx"));
export const openHandOver = lazyDialog(() => import("./party/HandOver.tsx"));

export const openWaiting = lazyDialog(() => import("./party/WaitingDialog.tsx"));
export const openCardEditor = lazyDialog(() => import("./party/CardEditor.tsx"));
