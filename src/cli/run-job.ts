import { withNodePool } from '../../workers/node-pool.ts';
import type { JobContext, Progress } from '../base/pool.ts';

/** Runs `job` on a pool of threads, with its progress on standard error. */
export function runJob<Result>(
  threads: number | undefined,
  job: (context: JobContext) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  let shown = '';
  // A terminal gets one line that is rewritten; a log file gets a line per stage.
  const report = ({ stage, done }: Progress): void => {
    const line = stderr.isTTY ? `\x1b[K${stage} ${Math.floor(100 * done)}%\r` : `${stage}\n`;
    if (line !== shown) stderr.write(line);
    shown = line;
  };
  return withNodePool(threads, (pool) => job({ pool, report })).finally(() => {
    if (stderr.isTTY) stderr.write('\x1b[K');
  });
}
