import { access, constants, mkdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '../base/refusal.ts';

/** Refuses, before any long work, a path that cannot be written or that is one of the inputs. */
export async function checkOutput(path: string, inputs: (string | undefined)[]): Promise<void> {
  const [output, ...others] = await Promise.all(
    [path, ...inputs].map((file) => stat(file ?? '').catch(() => null)),
  );
  if (output?.isDirectory()) throw new Refusal('this is a folder; name a file to write', { file: path });
  if (output && others.some((input) => input?.ino === output.ino && input.dev === output.dev)) {
    throw new Refusal('this is one of the inputs, so it is not overwritten', { file: path });
  }
  await mkdir(dirname(path), { recursive: true });
  await access(dirname(path), constants.W_OK);
}

/** Writes a file whole or not at all. */
export async function writeOutput(path: string, contents: Parameters<typeof writeFile>[1]): Promise<void> {
  const partial = join(dirname(path), `.${basename(path)}.${hostname()}-${process.pid}.part`);
  try {
    await writeFile(partial, contents);
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
