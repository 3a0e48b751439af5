interface OldTable {
  party: { id: number; from?: object; owed: unknown }[];
  prompts: { victim?: number | null }[];
  results: { to: number | null; what: object; handed?: true }[];
}

/**
 * A card that came from a sheet is on that sheet, so the table owes none of its rolls. The hits that had gathered on it
 * are still to be told. What was handed over is in the journal.
 */
export function tableInFormat3({ results, ...table }: OldTable): object {
  const party = table.party.map((card) => {
    const untold = results.filter(({ to, handed }) => to === card.id && !handed).map(({ what }) => what);
    return {
      ...card,
      ...(card.from && { onOwnSheet: true, owed: null }),
      ...(untold.length > 0 && { untold }),
    };
  });
  const prompts = table.prompts.filter(({ victim }) => !party.some(({ id, from }) => from && id === victim));
  return { ...table, party, prompts, day: 1, awards: [] };
}
