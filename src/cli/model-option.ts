import { type Command, Option } from 'commander';
import { modelFromText } from '../workflows/model-file.ts';
import type { Model } from '../workflows/model.ts';
import { bundledModelPath, readModelText } from './read-model.ts';

export function modelOption(): Option {
  return new Option('--model <file>', 'a model file (default: the bundled model)');
}

/** What a model's inputs depend on besides the logs. */
export function addWellOptions(command: Command): Command {
  return command
    .option('--tops <file>', 'a table of formation tops')
    .option('--settings <file>', 'field settings, as the Data screen saves them');
}

export async function readModel(path = bundledModelPath('force-2020')): Promise<Model> {
  return modelFromText(await readModelText(path), path);
}
