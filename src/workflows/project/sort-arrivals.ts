import { contentStamp } from '../../base/content-stamp.ts';
import { findLabelColumns } from '../../wells/label-columns.ts';
import type { Well } from '../../wells/well.ts';
import type { WellTable } from '../../wells/well-tables.ts';

export interface Imports {
  runs: Well[];
  tables: WellTable[];
}

export interface SortedArrivals {
  /** Positions among the arrivals of what the project does not have yet. */
  newRuns: number[];
  newTables: number[];
  /** Positions among the project's tables of those that an edited copy replaces. */
  replacedTables: number[];
  /** The arrivals' column that is named like a lithology. */
  likelyLabel: string | null;
}

// The file's name counts only where it is all that names the well.
const runStamp = (run: Well): string => contentStamp({ ...run, file: run.name === null ? run.file : '' });

const tableStamp = (table: WellTable): string =>
  contentStamp({ ...table, file: '', rows: table.rows.map((row) => ({ ...row, file: row.well === null ? table.file : '' })) });

/** Two tables with the same subject are versions of one. */
function subjectOf(table: WellTable): string {
  const wells = [...new Set(table.rows.map(({ well }) => String(well)))].sort();
  return JSON.stringify([table.file, table.kind, table.kind === 'intervals' && table.column, wells]);
}

function unseen<Item>(known: Item[], arrivals: Item[], stampOf: (item: Item) => string): number[] {
  const seen = new Set(known.map(stampOf));
  return [...arrivals.keys()].filter((position) => seen.size < seen.add(stampOf(arrivals[position])).size);
}

/** Decides what newly read files add to a project, so that dropping one twice adds nothing. */
export function sortArrivals({ known, arrivals }: { known: Imports; arrivals: Imports }): SortedArrivals {
  const newTables = unseen(known.tables, arrivals.tables, tableStamp);
  const subjects = new Set(newTables.map((position) => subjectOf(arrivals.tables[position])));
  const unchanged = new Set(arrivals.tables.map(tableStamp));
  const isReplaced = (table: WellTable): boolean => subjects.has(subjectOf(table)) && !unchanged.has(tableStamp(table));
  return {
    newRuns: unseen(known.runs, arrivals.runs, runStamp),
    newTables,
    replacedTables: [...known.tables.keys()].filter((position) => isReplaced(known.tables[position])),
    likelyLabel: findLabelColumns(arrivals.runs, arrivals.tables).find(({ likely }) => likely)?.name ?? null,
  };
}
