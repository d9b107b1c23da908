#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { Refusal } from '../base/refusal.ts';
import { clusterCommand } from './cluster.ts';
import { explainCommand } from './explain.ts';
import { exportXgboostCommand, featuresCommand } from './export-xgboost.ts';
import { predictCommand } from './predict/command.ts';
import { inspectCommand } from './inspect.ts';
import { adaptCommand } from './adapt.ts';
import { adviseCommand } from './advise.ts';
import { followCommand } from './follow.ts';
import { replayCommand } from './replay.ts';
import { serveCommand } from './serve.ts';
import { trainCommand } from './train.ts';
import { validateCommand } from './validate.ts';

const program = new Command('lithoscope').description(manifest.description).version(manifest.version);

program.addCommand(serveCommand, { isDefault: true });
program.addCommand(trainCommand);
program.addCommand(predictCommand);
program.addCommand(validateCommand);
program.addCommand(clusterCommand);
program.addCommand(explainCommand);
program.addCommand(exportXgboostCommand);
program.addCommand(featuresCommand);
program.addCommand(inspectCommand);
program.addCommand(followCommand);
program.addCommand(replayCommand);
program.addCommand(adviseCommand);
program.addCommand(adaptCommand);

// A reader that has seen enough, such as `head`, closes the pipe; that is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  const isSystemError = error instanceof Error && 'syscall' in error;
  if (!(error instanceof Refusal || isSystemError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
