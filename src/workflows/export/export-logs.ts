import { type JobContext, mapTask, type Task } from '../../base/pool.ts';
import type { Notice } from '../../base/refusal.ts';
import { uniqueStems } from '../../formats/write/file-names.ts';
import { type ZipEntry, zipEntry, zipOf } from '../../formats/write/zip.ts';
import { type Facies, faciesColumns } from '../facies/facies.ts';
import type { Download } from './download.ts';
import {
  type ExportedWell,
  type WellFile,
  type WellFileOptions,
  wellFile,
  wellFileName,
} from './well-file.ts';

export interface ExportLogsInput {
  wells: ExportedWell[];
  /** Adds each row's cluster and its place in the embedding. */
  facies?: Facies | null;
  options: WellFileOptions;
}

type WellInput = Omit<ExportLogsInput, 'wells'> & { well: ExportedWell };

function fileOf({ well, facies, options }: WellInput): WellFile {
  const extras = [...(well.extras ?? []), ...(facies ? faciesColumns(facies, well.well) : [])];
  return wellFile({ ...well, extras }, options);
}

export const zipWellTask: Task<WellInput & { name: string }, { entry: ZipEntry; notices: Notice[] }> = {
  name: 'zipWell',
  run(input) {
    const { chunks, notices } = fileOf(input);
    return { entry: zipEntry(input.name, chunks), notices };
  },
};

/** A LAS or CSV file for one well, or a zip of one for each of several. */
export async function exportLogs(
  { wells, facies, options }: ExportLogsInput,
  { pool, report }: JobContext,
): Promise<Download> {
  const names = uniqueStems(wells.map(({ well }) => well.name)).map((stem) =>
    wellFileName(stem, options.format),
  );
  if (wells.length === 1) {
    const { chunks, notices } = fileOf({ well: wells[0], facies, options });
    return { name: names[0], blob: new Blob([...chunks]), notices };
  }
  const zipped = await mapTask(
    pool,
    zipWellTask,
    wells.map((well, position) => ({ name: names[position], well, facies, options })),
    (finished) => report({ stage: 'Writing wells', done: finished / wells.length }),
  );
  return {
    name: `lithology_${options.format}.zip`,
    blob: zipOf(zipped.map(({ entry }) => entry)),
    notices: zipped.flatMap(({ notices }) => notices),
  };
}
