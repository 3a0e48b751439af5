import { type TableMove } from "../../../rules/gm/moves.ts";
import { type Encounter, type Table } from "../../../rules/gm/table.ts";
import { type Session } from "../../../state/session.ts";

export type TableSession = Session<Table, Encounter, TableMove>;

export interface TableProps {
  session: TableSession;
}
