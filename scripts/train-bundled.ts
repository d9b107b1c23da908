// Rebuilds the bundled models from FORCE 2020's training wells: npm run train:bundled
import { mkdir, writeFile } from 'node:fs/promises';
import { runJob } from '../src/cli/run-job.ts';
import { scoreText } from '../src/cli/score-text.ts';
import { modelToText } from '../src/workflows/model-file.ts';
import { trainAndScore } from '../src/workflows/train.ts';
import { DEFAULT_TRAIN_OPTIONS } from '../src/workflows/train-options.ts';
import { loadForce } from './force-field.ts';

const CREDIT =
  'Trained on the FORCE 2020 well logs and lithofacies labels: Bormann, Aursand, Dilib, Dischington and Manral, ' +
  '2020, doi:10.5281/zenodo.4351156, CC BY 4.0.';
const MOST_BYTES = 3_000_000;

await mkdir('public/models', { recursive: true });
await runJob(undefined, async (context) => {
  const field = await loadForce(context);
  for (const live of [false, true]) {
    const { model } = await trainAndScore(
      { field, options: { ...DEFAULT_TRAIN_OPTIONS, simulateRare: true, logsOnly: true, live } },
      context,
    );
    const text = modelToText({ ...model, credit: CREDIT });
    if (text.length > MOST_BYTES) throw new Error(`The model takes ${text.length} bytes.`);
    const file = `public/models/force-2020${live ? '-live' : ''}.json`;
    await writeFile(file, text);
    console.log(
      `${file}: ${text.length} bytes\n${model.heldOut ? scoreText(model.heldOut.scores, model.scheme) : ''}\n`,
    );
  }
});
