import { Refusal } from '../../base/refusal.ts';
import { packingOf } from '../../formats/read/file-types.ts';
import { formatBytes } from '../../formats/read/limits.ts';
import { counted, FileReport } from '../../formats/read/reading.ts';
import { zipEntries } from '../../formats/read/zip.ts';
import type { Well } from '../../wells/well.ts';
import type { InputFile } from '../import-files.ts';

/** Rows times curves: about twice FORCE 2020's training set, which is what a tab holds with room to train. */
const MOST_VALUES = 70_000_000;
/** Text of this size holds about that many values, at the twelve characters that a LAS column usually takes. */
const MOST_TEXT_BYTES = 850e6;

const INSTEAD =
  'Nothing was added. Use fewer wells here, or the command, which takes far more: lithoscope predict FILES --out DIR, or lithoscope train FILES --label COLUMN --out MODEL.';

export function checkRoomFor(runs: Well[]): void {
  const values = runs.reduce((sum, { index, curves }) => sum + index.values.length * (curves.length + 1), 0);
  if (values <= MOST_VALUES) return;
  throw new Refusal(
    `The project would hold ${counted(values, 'value')}, and the page takes ${counted(MOST_VALUES, 'value')}. ${INSTEAD}`,
  );
}

/** Deflate shrinks no log by more than this, so a larger claim is the end of a file that was cut short. */
const MOST_SHRINKING = 50;

/** As the file itself states it: gzip in its last four bytes, and zip in its directory. */
async function unpackedBytes({ name, blob }: InputFile): Promise<number> {
  const packing = packingOf(new Uint8Array(await blob.slice(0, 8).arrayBuffer()));
  if (!packing || blob.size > MOST_TEXT_BYTES) return blob.size;
  if (packing === 'gzip') {
    const stated = new DataView(await blob.slice(-4).arrayBuffer()).getUint32(0, true);
    return stated > MOST_SHRINKING * blob.size ? blob.size : stated;
  }
  return zipEntries(new Uint8Array(await blob.arrayBuffer()), new FileReport(name)).reduce(
    (sum, { size }) => sum + size,
    0,
  );
}

/** Refuses by their size alone, before any is parsed, files that cannot fit in a tab. */
export async function checkFileSizes(files: InputFile[]): Promise<void> {
  let bytes = 0;
  // A file that cannot be measured is left for its reader to refuse, with the cause.
  for (const file of files) bytes += await unpackedBytes(file).catch(() => 0);
  if (bytes <= MOST_TEXT_BYTES) return;
  throw new Refusal(
    `These files come to ${formatBytes(bytes)}, and the page takes ${formatBytes(MOST_TEXT_BYTES)}. ${INSTEAD}`,
  );
}
