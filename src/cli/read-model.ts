import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { Refusal } from '../base/refusal.ts';

/** The command is built into dist/cli, and the page, with public/models, into dist/page. */
export function bundledModelPath(name: 'force-2020' | 'force-2020-live'): string {
  return fileURLToPath(new URL(`../page/models/${name}.json`, import.meta.url));
}

export function readModelText(path: string): Promise<string> {
  return readFile(path, 'utf8').catch(({ code }: NodeJS.ErrnoException) => {
    throw new Refusal(
      code === 'ENOENT' ? 'there is no such model file' : `the model cannot be opened (${code})`,
      { file: path },
    );
  });
}
