// An archive is too large to hold at once, so its files are sorted into batches that can be read one by one.
import { quietContext, type Task } from '../../base/pool.ts';
import type { Notice } from '../../base/refusal.ts';
import { foldCase, safeStem } from '../../formats/write/file-names.ts';
import type { FieldSettings } from '../../wells/field-settings.ts';
import { groupRuns } from '../../wells/group-runs.ts';
import { matchTables, type TableRows } from '../../wells/match-tables.ts';
import type { Well } from '../../wells/well.ts';
import type { WellTable } from '../../wells/well-tables.ts';
import { type InputFile, importFiles } from '../import-files.ts';

/** Which wells a file holds, and its tables. */
export interface FileOutline {
  /** With their headers and no curves. */
  runs: Well[];
  tables: WellTable[];
}

export interface Batch {
  /** Positions in the list of files. Every run of a well is in one batch. */
  files: number[];
  /** The rows, from any file, that speak of this batch's wells. */
  tables: WellTable[];
}

export const outlineTask: Task<InputFile, Promise<FileOutline>> = {
  name: 'outline',
  async run(file) {
    const { wells, tables } = await importFiles({ files: [file] }, quietContext);
    const runs = wells.map((well) => ({
      ...well,
      index: { ...well.index, values: well.index.values.slice(0, 1) },
      curves: [],
    }));
    return { runs, tables };
  },
};

/** Files share a batch where they hold one well, or wells whose outputs would take one name. */
export function planBatches(
  outlines: FileOutline[],
  given: WellTable[],
  settings: FieldSettings,
): { batches: Batch[]; notices: Notice[] } {
  const fileOfRun = outlines.flatMap(({ runs }, file) => runs.map(() => file));
  const { groups } = groupRuns(
    outlines.flatMap(({ runs }) => runs),
    settings,
  );
  const leaders = outlines.map((_, file) => file);
  const leaderOf = (file: number): number => {
    while (leaders[file] !== file) file = leaders[file] = leaders[leaders[file]];
    return file;
  };
  const firstFiles = new Map<string, number>();
  for (const { id, name, runs } of groups) {
    for (const key of [`well ${id.split('~')[0]}`, `file ${foldCase(safeStem(name))}`]) {
      const first = firstFiles.get(key) ?? fileOfRun[runs[0]];
      firstFiles.set(key, first);
      for (const run of runs) leaders[leaderOf(fileOfRun[run])] = leaderOf(first);
    }
  }

  const batches = new Map<number, Batch>();
  for (const file of outlines.keys()) {
    if (!batches.has(leaderOf(file))) batches.set(leaderOf(file), { files: [], tables: [] });
    batches.get(leaderOf(file))?.files.push(file);
  }
  const { rows, notices } = matchTables(
    groups,
    [...given, ...outlines.flatMap(({ tables }) => tables)],
    settings,
  );
  groups.forEach(({ id, source, runs }, group) => {
    // Bores that share an id are all found by it, so the first speaks for them.
    if (!id.includes('~'))
      batches.get(leaderOf(fileOfRun[runs[0]]))?.tables.push(...asTables(rows[group], id, source.file));
  });
  return { batches: [...batches.values()], notices };
}

function asTables({ tops, survey, casing }: TableRows, well: string, file: string): WellTable[] {
  const named = <Row>(rows: Row[]) => ({ file, depthUnit: 'm', rows: rows.map((row) => ({ ...row, well })) });
  return [
    { kind: 'tops', ...named(tops) },
    { kind: 'survey', ...named(survey) },
    { kind: 'casing', ...named(casing) },
  ];
}
