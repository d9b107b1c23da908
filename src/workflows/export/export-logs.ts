import { type JobContext, mapTask, type Task } from '../../base/pool.ts';
import type { Notice } from '../../base/refusal.ts';
import { uniqueStems } from '../../formats/write/file-names.ts';
import { type ZipEntry, zipEntry, zipOf } from '../../formats/write/zip.ts';
import type { Download } from './download.ts';
import { type ExportedWell, type WellFileOptions, wellFile, wellFileName } from './well-file.ts';

export interface ExportLogsInput {
  wells: ExportedWell[];
  options: WellFileOptions;
}

export const zipWellTask: Task<
  { name: string; well: ExportedWell; options: WellFileOptions },
  { entry: ZipEntry; notices: Notice[] }
> = {
  name: 'zipWell',
  run({ name, well, options }) {
    const { chunks, notices } = wellFile(well, options);
    return { entry: zipEntry(name, chunks), notices };
  },
};

/** A LAS or CSV file for one well, or a zip of one for each of several. */
export async function exportLogs(
  { wells, options }: ExportLogsInput,
  { pool, report }: JobContext,
): Promise<Download> {
  const names = uniqueStems(wells.map(({ well }) => well.name)).map((stem) =>
    wellFileName(stem, options.format),
  );
  if (wells.length === 1) {
    const { chunks, notices } = wellFile(wells[0], options);
    return { name: names[0], blob: new Blob([...chunks]), notices };
  }
  const zipped = await mapTask(
    pool,
    zipWellTask,
    wells.map((well, position) => ({ name: names[position], well, options })),
    (finished) => report({ stage: 'Writing wells', done: finished / wells.length }),
  );
  return {
    name: `lithology_${options.format}.zip`,
    blob: zipOf(zipped.map(({ entry }) => entry)),
    notices: zipped.flatMap(({ notices }) => notices),
  };
}
