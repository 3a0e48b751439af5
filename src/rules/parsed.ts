/** What a player typed, understood; or a sentence saying why it was not. */
export type Parsed<T> = { ok: true; value: T } | { ok: false; message: string };

export const understood = <T>(value: T): Parsed<T> => ({ ok: true, value });
export const rejected = (message: string): Parsed<never> => ({ ok: false, message });
