type OldPage =
  | { kind: "bookmark"; name: string; progress: { section: number | null } }
  | { kind: "section"; exits: { label: string; taken: boolean }[] }
  | { kind: "attempt" };

export function pageInFormat2(old: OldPage): object {
  if (old.kind === "bookmark") {
    // Format 1 wrote a bookmark's section into its name, where it went stale.
    const { section } = old.progress;
    return old.name === (section === null ? "The start" : `Section ${section}`) ? { ...old, name: "" } : old;
  }
  if (old.kind !== "section") return old;
  return {
    ...old,
    exits: old.exits.map((exit) => (exit.label || !exit.taken ? { ...exit, noted: true } : exit)),
  };
}
