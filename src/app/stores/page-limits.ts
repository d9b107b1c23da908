import { Refusal } from '../../base/refusal.ts';
import type { Well } from '../../wells/well.ts';
import { formatBytes, formatCount } from '../ui/format.ts';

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
    `The project would hold ${formatCount(values)} values, and the page takes ${formatCount(MOST_VALUES)}. ${INSTEAD}`,
  );
}

/** A gzip file ends with its unpacked size. */
async function unpackedBytes({ name, blob }: { name: string; blob: Blob }): Promise<number> {
  if (!/\.gz$/i.test(name) || blob.size < 4) return blob.size;
  return Math.max(blob.size, new DataView(await blob.slice(-4).arrayBuffer()).getUint32(0, true));
}

/** Refuses by their size alone, before any is read, files that cannot fit. */
export async function checkFileSizes(files: { name: string; blob: Blob }[]): Promise<void> {
  const bytes = (await Promise.all(files.map(unpackedBytes))).reduce((sum, size) => sum + size, 0);
  if (bytes <= MOST_TEXT_BYTES) return;
  throw new Refusal(
    `These files come to ${formatBytes(bytes)}, and the page takes ${formatBytes(MOST_TEXT_BYTES)}. ${INSTEAD}`,
  );
}
