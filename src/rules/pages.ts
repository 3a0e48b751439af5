import { copyOf } from "./edits.ts";

/** A part of a sheet that piles up with play, and so is stored as a record of its own. */
export interface Page {
  kind: string;
  number: number;
}

export type Pages<P extends Page = Page> = Readonly<Record<string, P>>;
export type PageChanges<P extends Page = Page> = Record<string, P | null>;
type OfKind<P extends Page, K> = Extract<P, { kind: K }>;

export const pageKey = ({ kind, number }: Page): string => `${kind}:${number}`;

export const pagesByKey = <P extends Page>(pages: readonly P[]): Pages<P> =>
  Object.fromEntries(pages.map((page) => [pageKey(page), page]));

export const pageOf = <P extends Page, K extends P["kind"]>(
  pages: Pages<P>,
  kind: K,
  number: number,
): OfKind<P, K> | undefined => pages[pageKey({ kind, number })] as OfKind<P, K> | undefined;

export const pagesOf = <P extends Page, K extends P["kind"]>(pages: Pages<P>, kind: K): OfKind<P, K>[] =>
  Object.values(pages)
    .filter((page): page is OfKind<P, K> => page.kind === kind)
    .sort((a, b) => a.number - b.number);

export function withChanges<P extends Page>(pages: Pages<P>, changes: PageChanges<P>): Pages<P> {
  const entries = Object.entries(changes);
  if (entries.length === 0) return pages;
  const next = { ...pages };
  for (const [key, page] of entries) {
    if (page) next[key] = page;
    else delete next[key];
  }
  return next;
}

/** The pages as a move sees them. Only those it edits are copied. */
export class PageDraft<P extends Page> {
  readonly changes: PageChanges<P> = {};
  private readonly original: Pages<P>;

  constructor(original: Pages<P>) {
    this.original = original;
  }

  get current(): Pages<P> {
    return withChanges(this.original, this.changes);
  }

  /** The page of this kind and number, safe to change; `blank` stands in if there is none yet. */
  edit<T extends P>(blank: T): T {
    const key = pageKey(blank);
    if (!(key in this.changes)) this.changes[key] = copyOf(this.original[key] ?? blank);
    this.changes[key] ??= blank;
    return this.changes[key] as T;
  }

  remove(page: Page): void {
    this.changes[pageKey(page)] = null;
  }
}
