import { type UnzipFileInfo, unzipSync, ZipPassThrough } from 'fflate';
import { Refusal } from '../../base/refusal.ts';
import type { Bytes } from './byte-stream.ts';
import { LIMITS, tooMany } from './limits.ts';
import type { FileReport } from './reading.ts';

export interface ZipEntry {
  name: string;
  size: number;
  unpack(report: FileReport): Bytes;
}

const DAMAGED = 'the zip archive is damaged, cut short or encrypted';

/** The entries of a zip archive, none of them unpacked yet. */
export function zipEntries(archive: Bytes, report: FileReport): ZipEntry[] {
  const listed: UnzipFileInfo[] = [];
  const list = (entry: UnzipFileInfo): boolean => {
    if (listed.push(entry) > LIMITS.zipEntries) throw report.refusal(tooMany('entries', LIMITS.zipEntries));
    return false;
  };
  unzip(archive, list, report);
  const checksums = storedChecksums(archive, listed.length);
  return listed.map(({ name, originalSize }, wanted) => ({
    name,
    size: originalSize,
    unpack(own) {
      let position = 0;
      const [bytes] = unzip(archive, () => position++ === wanted, own);
      if (!bytes || crc32(bytes) !== checksums[wanted]) throw own.refusal(DAMAGED);
      return bytes;
    },
  }));
}

function unzip(archive: Bytes, filter: (entry: UnzipFileInfo) => boolean, report: FileReport): Bytes[] {
  try {
    return Object.values(unzipSync(archive, { filter })) as Bytes[];
  } catch (error) {
    throw error instanceof Refusal ? error : report.refusal(DAMAGED);
  }
}

/** fflate neither checks these nor gives them out. Each stands in its entry's record in the directory at the end. */
function storedChecksums(archive: Bytes, count: number): number[] {
  const view = new DataView(archive.buffer, archive.byteOffset, archive.length);
  const checksums: number[] = [];
  for (let at = archive.length - 46; at >= 0 && checksums.length < count; at--)
    if (view.getUint32(at, true) === 0x02014b50) checksums.push(view.getInt32(at + 16, true));
  return checksums.reverse();
}

/** fflate computes a checksum only for an entry that it is asked to write. */
function crc32(bytes: Bytes): number {
  const entry = new ZipPassThrough('');
  entry.ondata = () => {};
  entry.push(bytes, true);
  return entry.crc | 0;
}
