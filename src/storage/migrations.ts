type Plain = Record<string, unknown>;

/** Rewrites data of one format as the next. A sheet comes whole, laid out as in a backup file. */
export interface Migration {
  sheet?: (sheet: Plain) => Plain;
  shelfItem?: (item: Plain) => Plain;
}

/** The first entry turns format 1 into 2, and so on. Add to the end, and never change a released one. */
export const MIGRATIONS: readonly Migration[] = [];
