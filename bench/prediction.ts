// The bundled model's trees beside XGBoost's `inplace_predict` on the same model, exported, and the same matrix.
import { copyFileSync, writeFileSync } from 'node:fs';
import { loadForce } from '../scripts/force-field.ts';
import { quietContext } from '../src/base/pool.ts';
import { readModel } from '../src/cli/model-option.ts';
import { modelToXgboost } from '../src/workflows/export-xgboost.ts';
import { keepLabels, labelledField } from '../src/workflows/labelled-wells.ts';
import { predictRows } from '../src/workflows/predict.ts';
import {
  type BenchRow,
  benchFile,
  formatSeconds,
  medianSeconds,
  runPeer,
  speedRow,
  THREADS,
} from './harness.ts';
import type { KernelJob } from './kernels.ts';
import { PLACES } from './run-kernel.ts';
import { thinnedMatrix } from './thinned-matrix.ts';

const MODEL = 'public/models/force-2020.json';
const SIZES = [
  { size: 10_000, runs: 15 },
  { size: 1_000_000, runs: 1 },
];

export async function measure(): Promise<BenchRow[]> {
  const model = await readModel(MODEL);
  const { wells } = labelledField(await loadForce(quietContext));
  copyFileSync(MODEL, benchFile('prediction.model'));
  writeFileSync(benchFile('prediction.json'), modelToXgboost({ model }));
  const rows: BenchRow[] = [];
  for (const { size, runs } of SIZES) {
    let left = size;
    const { matrix } = thinnedMatrix(
      keepLabels(wells, () => () => left-- > 0),
      model.features,
      1,
    );
    writeFileSync(benchFile('prediction.values'), matrix.values);
    const job: KernelJob = {
      kind: 'predict',
      stem: 'prediction',
      model: 'prediction.model',
      columns: matrix.columns,
      runs,
    };
    const peer = runPeer<{ name: string; seconds: number }>('prediction.py', {
      ...job,
      path: benchFile(job.stem),
      threads: THREADS,
    });
    for (const [place, secondsIn] of Object.entries(PLACES)) {
      rows.push(
        speedRow(`Predict ${size.toLocaleString('en')} samples, ${place}`, await secondsIn(job), peer, 2),
      );
    }
  }
  const first = Int32Array.from({ length: SIZES[0].size }, (_, row) => row);
  const [well] = wells
    .filter(({ depth }) => depth.length >= first.length)
    .sort((one, other) => one.depth.length - other.depth.length);
  const seconds = await medianSeconds(() => predictRows(model, well, first), SIZES[0].runs);
  return [
    ...rows,
    {
      work: 'A 10,000-sample well on one thread: features, trees, bounds, novelty and calls',
      ours: formatSeconds(seconds),
      peer: 'Paper 1 reports under 50 ms',
      result: '',
      target: '',
      met: null,
    },
  ];
}
