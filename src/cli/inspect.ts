import { once } from 'node:events';
import { Command } from 'commander';
import { inspectionJson, inspectionText } from './inspection.ts';
import { readInputs } from './read-inputs.ts';
import { addReadOptions, hintsOf, type ReadOptions } from './read-options.ts';
import { runJob } from './run-job.ts';

interface InspectOptions extends ReadOptions {
  json?: boolean;
  values?: boolean;
}

async function inspect(paths: string[], options: InspectOptions): Promise<void> {
  // Without a terminal there is no progress, so that a refusal is the first line of standard error.
  const imported = await runJob(undefined, ({ pool, report }) =>
    readInputs(paths, { pool, report: process.stderr.isTTY ? report : () => {} }, hintsOf(options)),
  );
  if (imported.refused.length > 0) process.exitCode = 1;
  const output =
    options.json || options.values
      ? inspectionJson(imported, options.values === true)
      : inspectionText(imported);
  for (const text of output) if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export const inspectCommand = addReadOptions(
  new Command('inspect')
    .description('show the wells, curves and tables in a file, and what was repaired to read it')
    .argument('<files...>', 'LAS, CSV, XLSX or WITSML files, archives or folders')
    .option('--json', 'print JSON')
    .option('--values', "print JSON with every curve's values"),
).action(inspect);
