import { Zip, ZipDeflate } from 'fflate';
import { Refusal } from '../../base/refusal.ts';
import type { Chunk } from './byte-writer.ts';

export interface OutputFile {
  name: string;
  chunks: Iterable<Chunk>;
}

/** A zip's offsets are 32 bits wide. */
const LARGEST_ZIP = 2 ** 32 - 1;

/** A zip of the files, in chunks. Each file is made only when its turn comes. */
export async function* zipChunks(
  files: AsyncIterable<OutputFile> | Iterable<OutputFile>,
): AsyncGenerator<Chunk> {
  const ready: Chunk[] = [];
  let size = 0;
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    size += chunk.length;
    ready.push(chunk as Chunk);
  });
  for await (const { name, chunks } of files) {
    // Columns of digits shrink little more at higher levels, which take several times as long.
    const entry = new ZipDeflate(name, { level: 1 });
    zip.add(entry);
    for (const chunk of chunks) entry.push(chunk);
    entry.push(new Uint8Array(0), true);
    if (size > LARGEST_ZIP) throw new Refusal('A zip holds at most 4 GB. Export fewer wells at a time.');
    yield* ready.splice(0);
  }
  zip.end();
  yield* ready;
}
