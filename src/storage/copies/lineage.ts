import * as v from "valibot";
import { type PlayHistory, type Version } from "../../rules/versions.ts";
import { counter, id, type Schema } from "../schema/basics.ts";

/** Which copy wrote something, and the how-manyth thing that was. */
export type Revision = [copy: string, count: number];

/** What a sheet knows of its other copies. It travels with the sheet. */
export interface Lineage {
  /** The id of the sheet that they all descend from. */
  origin: string;
  play: PlayHistory;
  /** Every revision of a note, the name or the emblem that it has met. One that it no longer has was replaced or deleted. */
  written: Version;
  name?: Revision;
  emblem?: Revision;
}

export const revision: Schema<Revision> = v.strictTuple([id, counter]);
export const version: Schema<Version> = v.record(v.pipe(v.string(), v.maxLength(64)), counter);
export const play: Schema<PlayHistory> = v.strictObject({ version, seen: version });

export const lineage: Schema<Lineage> = v.strictObject({
  origin: id,
  play,
  written: version,
  name: v.optional(revision),
  emblem: v.optional(revision),
});

export const newLineage = (origin: string, version: Version = {}): Lineage => ({
  origin,
  play: { version, seen: version },
  written: {},
});
