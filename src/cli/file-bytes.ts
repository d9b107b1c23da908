import { open } from 'node:fs/promises';
import type { FileBytes } from '../workflows/live/growing-file.ts';

/** Runs `work` on a file's first `size` bytes. Unlike a `Blob`'s, they can be read while the file is growing. */
export async function withFileBytes<Result>(
  path: string,
  work: (file: FileBytes) => Promise<Result>,
): Promise<Result> {
  const handle = await open(path);
  try {
    const { size } = await handle.stat();
    return await work({
      size,
      slice: (start, end = size) => ({
        async arrayBuffer() {
          const bytes = new Uint8Array(Math.max(0, end - start));
          const { bytesRead } = await handle.read(bytes, 0, bytes.length, start);
          return bytes.buffer.slice(0, bytesRead);
        },
      }),
    });
  } finally {
    await handle.close();
  }
}
