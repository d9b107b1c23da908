import { once } from 'node:events';
import { Command } from 'commander';
import { describeNotice, Refusal } from '../base/refusal.ts';
import { importFiles, type InputFile } from '../workflows/import-files.ts';
import { inspectionJson, inspectionText } from './inspection.ts';
import { listInputFiles, openInput } from './read-inputs.ts';
import { addReadOptions, hintsOf, type ReadOptions } from './read-options.ts';
import { runJob } from './run-job.ts';

interface InspectOptions extends ReadOptions {
  json?: boolean;
  values?: boolean;
}

async function inspect(paths: string[], options: InspectOptions): Promise<void> {
  const files: InputFile[] = [];
  for (const path of await listInputFiles(paths)) files.push(await openInput(path, hintsOf(options)));
  // Without a terminal there is no progress, so that a refusal is the first line of standard error.
  const imported = await runJob(undefined, ({ pool, report }) =>
    importFiles({ files }, { pool, report: process.stderr.isTTY ? report : () => {} }),
  );
  const { wells, tables, notices, refused } = imported;
  const fatal = wells.length + tables.length === 0 ? refused.pop() : undefined;
  for (const notice of [...notices, ...refused]) console.error(describeNotice(notice));
  if (fatal) throw new Refusal(fatal.message, fatal);
  if (refused.length > 0) process.exitCode = 1;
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
