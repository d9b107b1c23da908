import type { JobContext } from '../base/pool.ts';
import { type Notice, Refusal } from '../base/refusal.ts';
import { type Preview, previewPart } from '../formats/read/preview.ts';
import { counted, FileReport } from '../formats/read/reading.ts';
import { type InputFile, importFiles, inputParts } from './import-files.ts';

/** The first rows of a file, or of the part of it that `input` names, as its hints would have them read. */
export async function previewFile(input: InputFile): Promise<Preview> {
  for await (const part of inputParts(input))
    return await previewPart(part, new FileReport(part.name, input.hints));
  throw new Refusal('there is no such part in the file', { file: input.part });
}

export interface Trial {
  /** What would be added, a few words for each well or table. */
  found: string[];
  notices: Notice[];
  refusal?: Notice;
}

/** Reads the whole file to see what its hints lead to, and keeps nothing. */
export async function tryFile(input: InputFile, context: JobContext): Promise<Trial> {
  const { wells, tables, notices, refused } = await importFiles({ files: [input] }, context);
  const rowCount = wells.reduce((sum, { index }) => sum + index.values.length, 0);
  const whose = (names: (string | null)[]): string => {
    const [first, ...more] = new Set(names);
    return more.length > 0 ? counted(more.length + 1, 'well') : (first ?? 'an unnamed well');
  };
  const found = tables.map(
    ({ kind, rows }) =>
      `${counted(rows.length, 'row')} of ${kind} for ${whose(rows.map(({ well }) => well))}`,
  );
  if (wells.length > 0)
    found.unshift(
      `${counted(rowCount, 'row')} of ${counted(wells[0].curves.length, 'curve')} for ${whose(wells.map(({ name }) => name))}`,
    );
  return { found, notices, refusal: refused[0] };
}
