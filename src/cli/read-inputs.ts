import { openAsBlob } from 'node:fs';
import { access, constants, readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { JobContext } from '../base/pool.ts';
import { describeNotice, Refusal } from '../base/refusal.ts';
import { isClutter } from '../formats/read/file-types.ts';
import { LIMITS, tooLarge } from '../formats/read/limits.ts';
import type { ReadHints } from '../formats/read/reading.ts';
import type { Gunzip } from '../formats/read/unpack.ts';
import { type Imported, type InputFile, importFiles } from '../workflows/import-files.ts';

function refuse(file: string): (error: NodeJS.ErrnoException) => never {
  return ({ code }) => {
    throw new Refusal(
      code === 'ENOENT' ? 'there is no such file or folder' : `the file cannot be opened (${code})`,
      { file },
    );
  };
}

/** The paths, with each folder replaced by the files in it and below it, in order of name. */
export async function listInputFiles(paths: readonly string[]): Promise<string[]> {
  const files: string[] = [];
  for (const path of paths) {
    if (!(await stat(path).catch(refuse(path))).isDirectory()) {
      files.push(path);
      continue;
    }
    const names = (await readdir(path, { recursive: true })).filter((name) => !isClutter(name)).sort();
    const before = files.length;
    for (const name of names) {
      const file = join(path, name);
      if ((await stat(file).catch(refuse(file))).isFile()) files.push(file);
    }
    if (files.length === before) throw new Refusal('the folder holds no files', { file: path });
  }
  return files;
}

/** A file on disk as an input of `importFiles`. Nothing is read yet, unless it is a pipe. */
export async function openInput(path: string, hints?: ReadHints): Promise<InputFile> {
  await access(path, constants.R_OK).catch(refuse(path));
  const status = await stat(path);
  // Node 20 gives a blob's size modulo 4 GiB, so the limit is checked here as well.
  if (status.size > LIMITS.fileBytes)
    throw new Refusal(tooLarge('the file', LIMITS.fileBytes), { file: path });
  return {
    name: path,
    blob: status.isFile() ? await openAsBlob(path) : new Blob([await readFile(path)]),
    hints,
  };
}

/** Large chunks spare zlib most of its round trips to Node's thread pool. */
const gunzip: Gunzip = (chunks) => pipeline(chunks, createGunzip({ chunkSize: 2 ** 19 }), () => {});

/** Reads files and folders, and prints nothing. */
export async function importPaths(
  paths: readonly string[],
  context: JobContext,
  hints?: ReadHints,
): Promise<Imported> {
  const files: InputFile[] = [];
  for (const path of await listInputFiles(paths)) files.push(await openInput(path, hints));
  return importFiles({ files, gunzip }, context);
}

/**
 * Reads files and folders, and prints each repair and each refused file to standard error. Where nothing at all
 * could be read, the refusal is thrown; where only some files could not, the exit code is left to the caller.
 */
export async function readInputs(
  paths: readonly string[],
  context: JobContext,
  hints?: ReadHints,
): Promise<Imported> {
  const imported = await importPaths(paths, context, hints);
  const refused = [...imported.refused];
  const fatal = imported.wells.length + imported.tables.length === 0 ? refused.pop() : undefined;
  for (const notice of [...imported.notices, ...refused]) console.error(describeNotice(notice));
  if (fatal) throw new Refusal(fatal.message, fatal);
  return imported;
}
