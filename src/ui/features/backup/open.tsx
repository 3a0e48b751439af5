import { lazy } from "../../kit/layers/lazy.tsx";

const backup = lazy(() => import("./index.ts"));

/** Everything, or one sheet. */
export const openExport = (only?: string): unknown => backup.open(({ Export }) => <Export only={only} />);

export const openImport = (): unknown => backup.open(({ Import }) => <Import />);
