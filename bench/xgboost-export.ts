// Native XGBoost reads the exported model and feature matrix, and must give our probabilities.
import { writeFile } from 'node:fs/promises';
import { referenceFile } from '../scripts/reference-data.ts';
import { quietContext } from '../src/base/pool.ts';
import { loadField } from '../src/cli/load-field.ts';
import { readModel } from '../src/cli/model-option.ts';
import { predictClasses } from '../src/learn/learners.ts';
import { calibrate } from '../src/workflows/decision.ts';
import { featureTableChunks, modelToXgboost } from '../src/workflows/export-xgboost.ts';
import { featureMatrix } from '../src/workflows/predict.ts';
import { type BenchRow, benchFile, runPeer } from './harness.ts';

const TOLERANCE = 1e-5;

export async function measure(): Promise<BenchRow[]> {
  const model = await readModel('public/models/force-2020.json');
  const { wells } = await loadField([referenceFile('force2020/las')], {}, quietContext);
  const [well] = wells;
  const probabilities = predictClasses(model.classifier, featureMatrix(model, well));
  calibrate(probabilities, well.depth.length, model.decision);

  const files = {
    model: benchFile('xgboost.json'),
    features: benchFile('features.csv'),
    ours: benchFile('probabilities.f32'),
  };
  await writeFile(files.model, modelToXgboost({ model }));
  await writeFile(files.features, featureTableChunks({ model, wells: [well] }, quietContext));
  await writeFile(files.ours, probabilities);
  const { gap, version } = runPeer<{ gap: number; version: string }>('xgboost_export.py', files);
  return [
    {
      work: `Bundled model exported as XGBoost JSON: largest gap in probability over ${well.depth.length.toLocaleString('en')} rows`,
      ours: '',
      peer: `XGBoost ${version}`,
      result: gap.toExponential(1),
      target: TOLERANCE.toExponential(0),
      met: gap <= TOLERANCE,
    },
  ];
}
