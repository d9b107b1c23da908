import { randomUUID } from 'node:crypto';
import { link, lstat, mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Chunk } from '../../formats/write/byte-writer.ts';
import { csvText } from '../../formats/write/csv.ts';
import { foldCase, safeStem } from '../../formats/write/file-names.ts';
import type { PreparedWell } from '../../wells/field.ts';
import { type LogFormat, wellFileName } from '../../workflows/export/well-file.ts';
import { findRecord, type RunRecord } from './run-record.ts';

/** Where a well's output goes, and what is there now. */
export interface Target {
  path: string;
  holds: 'nothing' | 'earlier output' | 'this output';
}

/** Enough for any header that holds a record. */
const HEAD_BYTES = 2 ** 18;

/** A folder that several jobs may write to at once. No file in it is ever seen half written. */
export class OutputFolder {
  private readonly folder: string;
  private readonly format: LogFormat;
  /** `fileIdentity` of every input. */
  private readonly inputs: Set<string>;
  /** The names that were there at the start, by their folded case. */
  private readonly found: Map<string, string>;
  private readonly partials: string[];
  private readonly claimed = new Set<string>();

  private constructor(folder: string, format: LogFormat, inputs: Set<string>, names: string[]) {
    this.folder = folder;
    this.format = format;
    this.inputs = inputs;
    this.found = new Map(names.map((name) => [foldCase(name), name]));
    this.partials = names.filter((name) => name.endsWith('.partial'));
  }

  static async open(folder: string, format: LogFormat, inputs: string[]): Promise<OutputFolder> {
    await mkdir(folder, { recursive: true });
    return new OutputFolder(
      folder,
      format,
      new Set(await Promise.all(inputs.map(fileIdentity))),
      await readdir(folder),
    );
  }

  /** The first name for the well that is neither an input nor another well's output. */
  async claim(well: PreparedWell, record: RunRecord): Promise<Target> {
    const stem = safeStem(well.name);
    for (let copy = 1; ; copy++) {
      const name = wellFileName(copy > 1 ? `${stem}_${copy}` : stem, this.format);
      const key = foldCase(name);
      if (this.claimed.has(key)) continue;
      this.claimed.add(key);
      const path = join(this.folder, this.found.get(key) ?? name);
      const holds = await this.inspect(path, well, record);
      if (holds) return { path, holds };
      // It may be the earlier output of a well that is still to come.
      this.claimed.delete(key);
    }
  }

  /** Writes beside the target and then renames, and gives the path that the output took. */
  async publish(first: Target, well: PreparedWell, record: RunRecord, chunks: Chunk[]): Promise<string> {
    const prefix = `.${record.digest}.`;
    const partial = join(this.folder, `${prefix}${randomUUID()}.partial`);
    let target = first;
    try {
      await writeFile(partial, chunks, { flush: true });
      while (target.holds === 'nothing' && (await isTakenMeanwhile(partial, target.path))) {
        this.claimed.delete(foldCase(basename(target.path)));
        target = await this.claim(well, record);
      }
      await rename(partial, target.path);
    } finally {
      const ofKilledJobs = this.partials
        .filter((name) => name.startsWith(prefix))
        .map((name) => join(this.folder, name));
      await Promise.all([partial, ...ofKilledJobs].map((path) => rm(path, { force: true })));
    }
    return target.path;
  }

  /** Null where the file is not this well's to replace. */
  private async inspect(
    path: string,
    well: PreparedWell,
    record: RunRecord,
  ): Promise<Target['holds'] | null> {
    const identity = await fileIdentity(path);
    if (!identity) return 'nothing';
    if (this.inputs.has(identity)) return null;
    const bytes = await readFile(path);
    const head = bytes.toString('utf8', 0, HEAD_BYTES);
    const earlier = findRecord(head);
    if (earlier?.digest === record.digest)
      return rowCount(bytes, this.format) >= well.depth.length ? 'this output' : 'earlier output';
    if (earlier)
      return earlier.origins.some((origin) => record.origins.includes(origin)) ? 'earlier output' : null;
    // With no record to go by, a table at least names its well.
    const firstCell = csvText([well.name], []).trimEnd();
    const isOfAnother = head.startsWith('WELL,') && !head.startsWith(`${firstCell},`, head.indexOf('\n') + 1);
    return isOfAnother ? null : 'earlier output';
  }
}

/** The same for every path to one file; empty where there is nothing, not even a broken link. */
async function fileIdentity(path: string): Promise<string> {
  const status = await stat(path, { bigint: true })
    .catch(() => lstat(path, { bigint: true }))
    .catch(() => null);
  return status ? `${status.dev}:${status.ino}` : '';
}

/** Unlike a rename, a link fails where another job has just taken the name. Disks without links go unguarded. */
function isTakenMeanwhile(partial: string, path: string): Promise<boolean> {
  return link(partial, path).then(
    () => false,
    ({ code }: NodeJS.ErrnoException) => code === 'EEXIST',
  );
}

/** Whole lines of data, so that an output cut short by a failed copy is not taken for a finished one. */
function rowCount(bytes: Buffer, format: LogFormat): number {
  const start = format === 'las' ? bytes.indexOf('\n~A') + 1 : 0;
  let lines = 0;
  for (let at = bytes.indexOf('\n', start); at >= 0; at = bytes.indexOf('\n', at + 1)) lines++;
  return format === 'las' && start === 0 ? 0 : lines - 1;
}
