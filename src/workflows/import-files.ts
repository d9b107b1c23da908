import type { JobContext } from '../base/pool.ts';
import { type Notice, Refusal } from '../base/refusal.ts';
import { type Chunks, streamChunks } from '../formats/read/byte-stream.ts';
import { LIMITS, tooLarge } from '../formats/read/limits.ts';
import { readPart } from '../formats/read/read-part.ts';
import {
  Ambiguity,
  addReading,
  emptyReading,
  FileReport,
  type ReadHints,
  type Reading,
} from '../formats/read/reading.ts';
import { type Part, partsOf } from '../formats/read/unpack.ts';

export interface InputFile {
  name: string;
  blob: Blob;
  hints?: ReadHints;
  /** Read only this entry of an archive or sheet of a workbook, as a refusal or a preview named it. */
  part?: string;
}

export interface RefusedFile extends Notice {
  /** The file, or the part of it, that was not read. */
  file: string;
  /** The name of the input that it is, or is in. */
  input: string;
  /** Whether the user can settle the matter in a preview. */
  isAmbiguous: boolean;
}

export interface Imported extends Reading {
  refused: RefusedFile[];
}

/** Reads logs and tables from any mix of files. One that cannot be read is listed with its cause, and the rest load. */
export async function importFiles({ files }: { files: InputFile[] }, context: JobContext): Promise<Imported> {
  const imported: Imported = { ...emptyReading(), refused: [] };
  const total = files.reduce((sum, { blob }) => sum + blob.size, 0) || 1;
  let before = 0;
  let shown = -1;
  for (const input of files) {
    const onShare = (share: number): void => {
      const done = (before + share * input.blob.size) / total;
      if (done - shown >= 0.005) context.report({ stage: 'Reading files', done: (shown = done) });
    };
    onShare(0);
    for await (const part of inputParts(input, onShare)) {
      const report = new FileReport(part.name, input.hints);
      try {
        await readPart(part, report, context.pool);
        addReading(imported, report.reading);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        imported.refused.push({
          ...error.notice,
          file: part.name,
          input: input.name,
          isAmbiguous: error instanceof Ambiguity,
        });
      }
    }
    before += input.blob.size;
  }
  return imported;
}

/** The parts of an input that are to be read. `onShare` hears how much of it has been. */
export async function* inputParts(
  { name, blob, part: wanted }: InputFile,
  onShare?: (share: number) => void,
): AsyncIterable<Part> {
  // An archive is in memory before its entries are read, so its progress goes by entry.
  const byBytes = /\.zip$/i.test(name) ? undefined : onShare;
  async function* contents(): Chunks {
    if (blob.size > LIMITS.fileBytes)
      throw new Refusal(tooLarge('the file', LIMITS.fileBytes), { file: name });
    let read = 0;
    try {
      for await (const chunk of streamChunks(blob.stream())) {
        yield chunk;
        byBytes?.((read += chunk.length) / blob.size);
      }
    } catch {
      throw new Refusal('the file cannot be read: it is locked, or changed after it was chosen', {
        file: name,
      });
    }
  }
  for await (const part of partsOf(name, contents(), { unpacked: 0, onShare }))
    if (wanted === undefined || part.name === wanted || (part.name === name && 'refusal' in part)) yield part;
}
