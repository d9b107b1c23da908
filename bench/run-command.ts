import { spawnSync } from 'node:child_process';

/** Makes the command say, as it ends, the most memory that it and its threads held, in kB. */
const REPORT_PEAK = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;

/** Runs the built `lithoscope` command to its end. */
export function runCommand(...args: string[]): { seconds: number; gigabytes: number } {
  const start = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_PEAK, 'dist/cli/lithoscope.js', ...args],
    {
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    },
  );
  if (status !== 0) throw new Error(`lithoscope ${args[0]} failed:\n${stderr.slice(-2000)}`);
  return {
    seconds: (performance.now() - start) / 1000,
    gigabytes: Number(stderr.trim().split('\n').at(-1)) / 1e6,
  };
}
